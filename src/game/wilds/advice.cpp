#include "game/wilds/advice.hpp"

#include <algorithm>

#include "game/wilds/blocks.hpp"
#include "game/wilds/building_verbs.hpp"
#include "game/wilds/settlement.hpp"

namespace labyrinth {
namespace {

bool is_plentiful(const Catalogue& cards, const BiomeCard& biome, const std::string& material) {
  constexpr double woodland_cover = 15;
  const auto gives = [&](const CardId& block) {
    return material_of(known_block(cards, block)) == material;
  };
  return std::ranges::any_of(biome.ground, gives) ||
         std::ranges::any_of(biome.plants, gives, &Plant::block) ||
         std::ranges::any_of(biome.trees, [&](const Tree& tree) {
           return tree.cover >= woodland_cover && std::ranges::any_of(tree.crown, gives);
         });
}

}  // namespace

Materials cost_of(const Catalogue& cards, const Pattern& pattern) {
  Materials cost;
  for (size_t at = 0; at < pattern.blocks.size(); ++at) {
    const auto times = std::ranges::count(pattern.cells.content, static_cast<char>(at + 1));
    cost[material_of(known_block(cards, pattern.blocks[at]))] += static_cast<int>(times);
  }
  cost.erase("");
  return cost;
}

int trouble_of(Transaction& tx, const Agent& agent, const Pattern& pattern) {
  constexpr int scarcity = 10;
  const auto* region = tx.find<Region>(agent.place);
  const BiomeCard& biome = biome_card(tx.cards(), region ? region->site.biome : CardId());
  int trouble = 0;
  for (const auto& [material, amount] : cost_of(tx.cards(), pattern)) {
    const int lacking = std::max(0, amount - amount_of(builder_of(tx, agent.id).stock, material));
    trouble += lacking * (is_plentiful(tx.cards(), biome, material) ? 1 : scarcity);
  }
  return trouble;
}

void offer_wanted_builds(Transaction& tx, const Agent& agent, Reply& reply) {
  const auto* settlement = tx.find<Settlement>(agent.place);
  if (!settlement) return;
  for (const Lack lack : lacks_of(*settlement)) {
    auto builds = tx.cards().listed<BuildCard>("tag:plan");
    std::erase_if(builds,
                  [&](const BuildCard* build) { return !build->has_tag(name_of_choice(lack)); });
    if (builds.empty()) continue;
    const BuildCard* easiest = std::ranges::min(
        builds, {}, [&](const BuildCard* build) { return trouble_of(tx, agent, build->pattern); });
    reply.offer("Build for them: " + easiest->name, StampBuild{easiest->id.text});
  }
}

}  // namespace labyrinth
