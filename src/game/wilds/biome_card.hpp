#pragma once

#include "cards/card.hpp"

namespace labyrinth {

enum class TreeShape { round, cone, palm, willow, toadstool, spire, boulder };
LABYRINTH_ENUM(TreeShape, round, cone, palm, willow, toadstool, spire, boulder)

struct Tree {
  static constexpr int tallest = 12;

  TreeShape shape = TreeShape::round;
  CardId trunk;
  std::vector<CardId> crown;  ///< Each tree draws one.
  int height = 6;
  double cover = 10;  ///< The percentage of the spots for a tree that it takes.
};
LABYRINTH_FIELDS(Tree, shape, trunk, crown, height, cover)

struct Plant {
  CardId block;
  double cover = 2;  ///< The percentage of the ground.
};
LABYRINTH_FIELDS(Plant, block, cover)

/// A kind of country. Its `color` tints the light.
struct BiomeCard : Card {
  static constexpr std::string_view kind = "biome", folder = "biomes";

  double weight = 1;
  std::string sky = "#bfe0f2";
  int height = 5;    ///< Of the land above the water, on average.
  int relief = 5;    ///< How far hills rise above that.
  int ridges = 0;    ///< How far sharp crests rise above the hills.
  int terraces = 1;  ///< The height of the steps in which it rises.
  std::vector<CardId> ground;
  std::vector<CardId> rock;  ///< In bands.
  CardId soil;
  CardId shore;
  CardId water;
  CardId road;
  CardId bridge;
  CardId cave_growth;
  std::vector<Tree> trees;
  std::vector<Plant> plants;
  std::vector<CardId> landmarks;
  std::vector<std::string> sights;  ///< What a traveller notices, a sentence or two each.
  std::vector<CardId> creatures;

  double settled = 20;  ///< The percentage of its regions, where the ground suits.
  int fertility = 100;
  std::vector<std::string> settlements;
  std::vector<std::string> folk;
  std::map<CardId, CardId> swaps;  ///< What its people build with instead.

  void prepare(CardContext& context);
  void check(const Catalogue& cards, CardContext& context) const;
};
LABYRINTH_FIELDS_AFTER(BiomeCard, Card, weight, sky, height, relief, ridges, terraces, ground, rock,
                       soil, shore, water, road, bridge, cave_growth, trees, plants, landmarks,
                       sights, creatures, settled, fertility, settlements, folk, swaps)

/// The card, or a bare placeholder while its deck is away.
const BiomeCard& biome_card(const Catalogue& cards, const CardId& id);

}  // namespace labyrinth
