#pragma once

#include <unordered_map>

#include "game/doors/atlas.hpp"

namespace labyrinth {

/// What `rooms_since` gives for a venue that is not among the last rooms.
inline constexpr int long_ago = 99;

/// Formulas as they come out in one venue, where the agent need not stand yet.
class Standpoint {
 public:
  /// `trail` defaults to the agent's own. Either way `here` is put at its end.
  Standpoint(const Atlas& atlas, CardId here, std::vector<CardId> trail = {});

  const CardId& here() const { return here_; }

  /// The empty formula gives 1. `room` is the venue being weighed, if one is. The formula must
  /// outlive the standpoint.
  double weigh(const Formula& formula, const VenueCard* room = nullptr);

  double read(std::string_view fact, std::string_view argument);

 private:
  std::optional<double> read_local(std::string_view fact, std::string_view argument) const;
  /// The rooms of a shortest way from here to Home, both included.
  std::vector<CardId> way_back() const;
  bool belongs(const CardId& venue, std::string_view roomset) const;

  const Atlas& atlas_;
  CardId here_;
  std::vector<CardId> trail_;

  // Thousands of rooms may ask the same few things.
  std::unordered_map<std::string_view, double> formulas_;
  std::map<std::pair<std::string_view, std::string_view>, double> facts_;
};

/// The facts that depend on where one stands.
void add_standpoint_facts(Rulebook& rulebook);

}  // namespace labyrinth
