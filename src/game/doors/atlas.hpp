#pragma once

#include "game/doors/chart.hpp"

namespace labyrinth {

/// Door by door, each counted from 0.
using Route = std::vector<size_t>;

/// The way to an entry of `reachable`, from its only start.
Route route_to(const std::vector<Reached>& reached, size_t goal);

/// A chart, searched. It must be made anew when a door, or a fact about the agent, changes.
class Atlas {
 public:
  Atlas(Transaction& tx, const AgentId& agent) : tx_(tx), chart_(tx.get<Chart>(agent)) {}

  Transaction& tx() const { return tx_; }
  const Chart& chart() const { return chart_; }

  /// As `present_world`. Shut passages count, so that a depth never depends on a condition.
  const std::vector<Reached>& world() const;

  /// Null for a venue outside the present shuffle or Memory.
  const Reached* find(const CardId& venue) const;

  /// A fact that is the same wherever the agent stands. It is read only once.
  double fact(std::string_view name, std::string_view argument) const;

  bool is_open(const CardId& from, const Door& door) const;

  /// Where the agent could walk to, the nearest first, avoiding what turned them away.
  const std::vector<Reached>& walks_from(const CardId& venue) const;

  /// A walk if there is one. If `stubborn`, failing that a way through what turned them away.
  std::optional<Route> route(const CardId& from, const CardId& to, bool stubborn = false) const;

  /// The last rooms, as they will be after walking to an entry of `walks`.
  std::vector<CardId> trail_after(const std::vector<Reached>& walks, size_t goal) const;

 private:
  Transaction& tx_;
  const Chart& chart_;
  mutable const std::vector<Reached>* world_ = nullptr;
  mutable std::map<CardId, const std::vector<Reached>*> walks_;
  mutable std::map<std::pair<std::string, std::string>, double> facts_;
};

}  // namespace labyrinth
