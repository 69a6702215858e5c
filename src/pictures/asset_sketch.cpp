#include "pictures/asset_sketch.hpp"

#include "base/text.hpp"
#include "game/agents/agent.hpp"
#include "game/assets/adornments.hpp"
#include "game/assets/hangings.hpp"

namespace labyrinth {
namespace {

Bytes file_of(Transaction& tx, const assets::Asset* asset) {
  const auto* file = asset ? tx.find<assets::AssetFile>(asset->id) : nullptr;
  return file ? file->png : Bytes{};
}

}  // namespace

Result<paint::Sketch> sketch_asset(Transaction& tx, const AgentId& viewer,
                                   std::string_view address) {
  // Whoever has the address of one that waits was given it by its author, or is reviewing it.
  const auto* asset = tx.find<assets::Asset>(shorten(address, 100));
  if (!asset || (!asset->waiting && !may_see(tx, viewer, *asset)))
    return fail("no_picture", "There is no such asset.");
  return paint::ArtworkSketch{asset->name, file_of(tx, asset)};
}

Bytes venue_artwork(Transaction& tx, const AgentId& viewer) {
  const auto& agent = tx.get<Agent>(viewer);
  if (!agent.elsewhere.empty()) return {};
  return file_of(tx, assets::hanging_in(tx, venue_card(tx.cards(), agent.venue), viewer));
}

Bytes portrait_artwork(Transaction& tx, const AgentId& viewer, const AgentId& sitter,
                       std::string_view kind, const CardId& prop) {
  const auto* adornments = tx.find<assets::Adornments>(sitter);
  if (!adornments || has_muted(tx, viewer, sitter)) return {};
  for (const auto& each : adornments->all) {
    if (name_of_choice(each.role) != kind || each.prop != prop) continue;
    const auto* asset = tx.find<assets::Asset>(each.asset);
    if (asset && !asset->waiting && may_see(tx, viewer, *asset)) return file_of(tx, asset);
  }
  return {};
}

}  // namespace labyrinth
