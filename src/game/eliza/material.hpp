#pragma once

#include "game/eliza/fragment_cards.hpp"
#include "game/eliza/taste.hpp"

namespace labyrinth::eliza {

/// The world's cards, as words for blanks.
class WorldMaterial {
 public:
  /// Players' cards are among them only if `borrows`.
  WorldMaterial(Transaction& tx, bool borrows);

  /// Whether it is a blank for which this world has nothing.
  bool lacks(const std::string& blank) const;

  /// Draws for a blank, if it is one of the world's and is not yet filled.
  void fill(const std::string& blank, Fillings& fillings, Recipe& recipe) const;

 private:
  void add(const std::string& blank, const Card& card);

  Transaction& tx_;
  std::map<std::string, std::vector<const Card*>> cards_;
};

}  // namespace labyrinth::eliza
