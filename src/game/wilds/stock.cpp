#include "base/text.hpp"
#include "game/agents/surroundings.hpp"
#include "game/places/scenery.hpp"
#include "game/wilds/blocks.hpp"
#include "game/wilds/building_verbs.hpp"
#include "game/wilds/sketches.hpp"
#include "game/wilds/works.hpp"

namespace labyrinth {
namespace {

struct ShowBlocks {
  static constexpr std::string_view verb = "blocks";
};
LABYRINTH_NO_FIELDS(ShowBlocks)

struct BlockOnHand {
  CardId id;
  std::string name;
  std::string color;
  std::string material;
};
LABYRINTH_FIELDS(BlockOnHand, id, name, color, material)

struct StockData {
  Materials stock;
  std::vector<BlockOnHand> blocks;
};
LABYRINTH_FIELDS(StockData, stock, blocks)

struct BuildingView : StockData {
  int reach = building_reach;
  std::vector<BuildOnHand> builds;
  std::optional<std::string> barred;
};
LABYRINTH_FIELDS_AFTER(BuildingView, StockData, reach, builds, barred)

StockData stock_of(Transaction& tx, const AgentId& agent) {
  StockData data{builder_of(tx, agent).stock};
  if (data.stock.empty()) return data;
  for (const auto* block : tx.cards().all<BlockCard>()) {
    std::string material = material_of(block);
    if (amount_of(data.stock, material) > 0 && is_movable(*block)) {
      data.blocks.push_back({block->id, block->name,
                             look_of_block(tx.cards(), entry_for(*block)).color,
                             std::move(material)});
    }
  }
  return data;
}

Reply show_blocks(Transaction& tx, const Agent& agent, const ShowBlocks& /*args*/) {
  const StockData data = stock_of(tx, agent.id);
  Reply reply{.title = "Your materials"};
  reply.text = {
      data.stock.empty()
          ? "You have none yet. Digging a block gives one of its material, at Home or in the Wilds."
          : "Each block that you place takes one of its material."};
  for (const auto& [material, amount] : data.stock) {
    std::vector<std::string> ids;
    for (const auto& block : data.blocks) {
      if (block.material == material) ids.push_back(block.id.text);
    }
    reply.fields.push_back({fmt::format("{}: {}", capitalize(material), amount),
                            amount < 0    ? "Owed, for digging that was undone."
                            : ids.empty() ? material
                                          : join(ids, ", ")});
  }
  return reply.offer("Build something", ShowBuilds{}).with(data);
}

void view_building(Transaction& tx, Surveying& survey) {
  const Agent& agent = survey.agent;
  if (survey.view.scope != ViewScope::whole || !check_building_ground(tx, agent)) return;
  BuildingView view{stock_of(tx, agent.id)};
  view.builds = builds_on_hand(tx, agent.id);
  if (const auto allowed = check_not_barred(tx, agent.id, agent.place); !allowed)
    view.barred = allowed.error().message;
  survey.view.parts.set("building", view);
}

}  // namespace

void add_stock(Rulebook& rulebook) {
  rulebook.add_verb({.help = "Your building materials, and the blocks that each makes."},
                    show_blocks);
  rulebook.listen(view_building);
}

}  // namespace labyrinth
