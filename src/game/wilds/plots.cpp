#include <algorithm>

#include "game/wilds/blocks.hpp"
#include "game/wilds/earthworks.hpp"
#include "game/wilds/settlement.hpp"

namespace labyrinth {
namespace {

/// North-west corners, from the crossroads, in the order in which they are built on.
constexpr std::array<Point, plots_in_settlement> plot_corners{{{-9, -9},
                                                               {3, 3},
                                                               {3, -9},
                                                               {-18, -9},
                                                               {12, -9},
                                                               {-9, 3},
                                                               {-9, -18},
                                                               {12, 3},
                                                               {3, -18},
                                                               {-18, 3},
                                                               {3, 12},
                                                               {-9, 12}}};
constexpr Point crossroads{region_side / 2, region_side / 2};

Amenities amenity_of(const BlockCard* block) {
  if (!block) return {};
  return {block->has_tag("bed"), block->has_tag("crop"), block->has_tag("workbench")};
}

/// In the biome's own materials, and facing the street.
std::vector<Brick> bricks_of_plot(Transaction& tx, const Settlement& settlement, size_t number) {
  const auto* build = tx.cards().find<BuildCard>(settlement.plots[number].build);
  if (!build) return {};
  const Point corner = crossroads + plot_corners.at(number);
  const int floor = tx.get<Region>(settlement.id).site.centre.z - 1;
  auto bricks = build->pattern.bricks({corner.x, corner.y, floor}, corner.y < crossroads.y ? 0 : 2);
  const auto& swaps = biome_card(tx.cards(), settlement.biome).swaps;
  for (auto& brick : bricks) {
    if (const auto swap = swaps.find(brick.block); swap != swaps.end()) brick.block = swap->second;
  }
  return bricks;
}

/// What a player has put on a plot is never built over or pulled down.
void show_plot(Transaction& tx, Earthworks& works, Settlement& settlement, size_t number) {
  Plot& plot = settlement.plots[number];
  const auto bricks = bricks_of_plot(tx, settlement, number);
  const auto is_free = [&](const Brick& brick) {
    const CardId there = works.block_at(settlement.id, brick.cell);
    return !there || is_natural(known_block(tx.cards(), there));
  };
  if (plot.shown == PlotState::empty && !std::ranges::all_of(bricks, is_free)) {
    if (plot.state == PlotState::standing) settlement.has.add(plot.gives, -1);
    plot = {.state = PlotState::taken, .shown = PlotState::taken};
    return;
  }
  for (const auto& brick : bricks) {
    if (plot.shown != PlotState::standing && is_free(brick))
      works.set(settlement.id, brick.cell, brick.block);
    if (plot.state != PlotState::ruined || works.block_at(settlement.id, brick.cell) != brick.block)
      continue;
    const int storey = brick.cell.z - bricks.front().cell.z;
    const BlockCard* block = known_block(tx.cards(), brick.block);
    const bool is_furniture = block && block->shape == BlockShape::thing;
    if (is_furniture || storey > 1 + (brick.cell.x * 5 + brick.cell.y * 3) % 7 / 3)
      works.set(settlement.id, brick.cell, {});
  }
  plot.shown = plot.state;
}

Amenities count_amenities(Transaction& tx, const PlaceId& place, const Voxels& voxels) {
  const auto blocks = blocks_of(tx.cards(), tx.get<Place>(place).palette);
  Amenities count;
  for (size_t index = 1; index < blocks.size(); ++index) {
    const Amenities gives = amenity_of(blocks[index]);
    if (gives.beds + gives.crops + gives.benches == 0) continue;
    const std::string_view all(reinterpret_cast<const char*>(voxels.indices().data()),
                               voxels.indices().size());
    const auto wanted = static_cast<char>(index);
    for (size_t at = all.find(wanted); at != std::string_view::npos;
         at = all.find(wanted, at + 1)) {
      const auto offset = static_cast<int>(at);
      const Cell cell{offset % region_side, offset / region_side % region_side,
                      offset / (region_side * region_side)};
      const BlockCard* beneath = blocks[voxels.at({cell.x, cell.y, cell.z - 1})];
      if (!beneath || beneath->shape == BlockShape::thing || !beneath->matter().solid ||
          voxels.matter_at({cell.x, cell.y, cell.z + 1}).solid)
        continue;
      bool roofed = false;
      for (int z = cell.z + 2; z < region_size.z; ++z)
        roofed |= voxels.matter_at({cell.x, cell.y, z}).opaque;
      count.add(roofed ? Amenities{gives.beds, 0, gives.benches} : Amenities{0, gives.crops, 0});
    }
  }
  return count;
}

void take_stock(Transaction& tx, const Reshaped& reshaped) {
  const auto* stored = tx.find<Settlement>(reshaped.place);
  if (!stored) return;
  Amenities has = count_amenities(tx, reshaped.place, reshaped.voxels);
  for (const auto& plot : stored->plots)
    has.add(plot.gives, (plot.state == PlotState::standing) - (plot.shown == PlotState::standing));
  has = {std::max(0, has.beds), std::max(0, has.crops), std::max(0, has.benches)};
  const Amenities had = std::exchange(tx.edit(*stored).has, has);

  const auto* sender = tx.find<Agent>(tx.sender());
  if (!sender || sender->place != reshaped.place || stored->people == 0) return;
  const auto remark = [&](int change, std::string_view glad, std::string_view sorry) {
    if (change != 0)
      tx.tell(sender->id, Reply{}.say("{} {}", stored->name, change > 0 ? glad : sorry));
  };
  remark(has.beds - had.beds,
         "has room for more people now. Somebody is already writing to a cousin.",
         "has fewer beds under a roof than it had, and has noticed.");
  remark(has.crops - had.crops,
         "will eat the better for that. Two people come to lean on it and give advice.",
         "will have less to eat now.");
  remark(has.benches - had.benches, "has work for more hands. You hear a saw being looked for.",
         "has lost a place to work.");
}

}  // namespace

bool is_on_plot(Point point) {
  return std::ranges::any_of(plot_corners, [&](Point corner) {
    const Point within = point - crossroads - corner;
    return within.x >= 0 && within.y >= 0 && within.x < plot_side && within.y < plot_side;
  });
}

bool plan_building(const Catalogue& cards, Settlement& settlement, Lack lack, Dice& dice) {
  auto plot = std::ranges::find(
      settlement.plots, lack == Lack::house ? PlotState::ruined : PlotState::empty, &Plot::state);
  if (plot == settlement.plots.end())
    plot = std::ranges::find(settlement.plots, PlotState::empty, &Plot::state);
  if (plot == settlement.plots.end()) return false;
  if (plot->state == PlotState::empty) {
    auto builds = cards.listed<BuildCard>("tag:village");
    std::erase_if(builds,
                  [&](const BuildCard* build) { return !build->has_tag(name_of_choice(lack)); });
    if (builds.empty()) return false;
    const BuildCard& build = *dice.pick(builds);
    plot->build = build.id;
    for (size_t at = 0; at < build.pattern.blocks.size(); ++at) {
      const auto times = std::ranges::count(build.pattern.cells.content, static_cast<char>(at + 1));
      plot->gives.add(amenity_of(cards.find<BlockCard>(build.pattern.blocks[at])),
                      static_cast<int>(times));
    }
  }
  plot->state = PlotState::standing;
  settlement.has.add(plot->gives);
  return true;
}

void catch_up_buildings(Transaction& tx, const Settlement& settlement) {
  Earthworks works(tx);
  for (size_t number = 0; number < settlement.plots.size(); ++number) {
    const Plot& plot = settlement.plots[number];
    if (plot.state != plot.shown) show_plot(tx, works, tx.edit(settlement), number);
  }
  works.finish();
}

void add_plots(Rulebook& rulebook) {
  rulebook.listen(take_stock);
}

}  // namespace labyrinth
