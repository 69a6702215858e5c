#include "game/wilds/biome_card.hpp"

#include "cards/card_context.hpp"
#include "cards/catalogue.hpp"
#include "game/combat/combat_cards.hpp"
#include "game/places/block_card.hpp"
#include "game/wilds/build_card.hpp"

namespace labyrinth {

void BiomeCard::prepare(CardContext& context) {
  context.color(sky, "sky");
  context.within("weight", weight, 0.01, 1000);
  context.within("height", height, 0, 14);
  context.within("relief", relief, 0, 14);
  context.within("ridges", ridges, 0, 14);
  context.within("terraces", terraces, 1, 5);
  context.within("settled", settled, 0, 100);
  context.within("fertility", fertility, 10, 300);
  for (size_t at = 0; at < trees.size(); ++at) {
    context.within(fmt::format("trees.{}.height", at), trees[at].height, 1, Tree::tallest);
    context.within(fmt::format("trees.{}.cover", at), trees[at].cover, 0, 100);
  }
  for (size_t at = 0; at < plants.size(); ++at)
    context.within(fmt::format("plants.{}.cover", at), plants[at].cover, 0, 100);
  if (ground.empty()) return context.error("ground", "a biome needs at least one block of ground");
  for (CardId* block : {&soil, &shore, &road}) {
    if (!*block) *block = ground.front();
  }
  if (!bridge) bridge = road;
  if (rock.empty()) rock = {soil};
}

void BiomeCard::check(const Catalogue& cards, CardContext& context) const {
  const auto require = [&](std::string_view field, const std::vector<CardId>& blocks,
                           bool underfoot = false) {
    for (const auto& id : blocks) {
      context.require<BlockCard>(cards, field, id);
      const auto* block = cards.find<BlockCard>(id);
      if (underfoot && block && !block->matter().solid)
        context.error(field, fmt::format("nobody could stand on {}, which is not solid", id.text));
    }
  };
  require("ground", ground, true);
  require("rock", rock, true);
  require("soil", {soil}, true);
  require("shore", {shore}, true);
  require("road", {road}, true);
  require("bridge", {bridge}, true);
  require("water", {water});
  require("cave_growth", {cave_growth});
  for (const auto& tree : trees) {
    require("trees", {tree.trunk});
    require("trees", tree.crown);
  }
  for (const auto& plant : plants) require("plants", {plant.block});
  for (const auto& [from, to] : swaps) require("swaps", {from, to});
  for (const auto& build : landmarks) context.require<BuildCard>(cards, "landmarks", build);
  for (const auto& id : creatures) context.require<CreatureCard>(cards, "creatures", id);
}

const BiomeCard& biome_card(const Catalogue& cards, const CardId& id) {
  static const BiomeCard placeholder{{.name = "Forgotten country"}};
  const auto* card = cards.find<BiomeCard>(id);
  return card ? *card : placeholder;
}

}  // namespace labyrinth
