#pragma once

#include <deque>

#include "base/dice.hpp"
#include "engine/command.hpp"
#include "engine/reply.hpp"

namespace labyrinth {

/// A bot that looks for Tristan by what it is told. It picks the names out of the last sentence of
/// directions, treks to one and talks to another, and chooses at random in scenes. It never takes
/// the button that leads to the next step, so it fails if the words are not enough.
class Seeker {
 public:
  explicit Seeker(std::string_view seed) : dice_(Dice::seeded(seed)) {}

  /// With no agent set.
  Command decide();
  void hear(const Reply& reply);

  bool has_found_tristan() const { return found_; }

 private:
  std::optional<std::string> act_here() const;

  Dice dice_;
  Reply heard_;
  std::string sent_;
  std::string directions_;
  std::deque<std::string> names_;  ///< What in the directions might be a place, and is untried.
  bool arrived_ = false;
  bool found_ = false;
};

}  // namespace labyrinth
