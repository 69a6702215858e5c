#include "game/floors/floor_plan.hpp"

#include <algorithm>

#include "cards/catalogue.hpp"
#include "game/floors/draft.hpp"

namespace labyrinth {
namespace {

using namespace floors;

/// A floor too small for what its cards ask settles for less after this many tries, and again.
constexpr int tries_before_easing = 12;

/// A vault drawn for this zone is this many times as likely as one that suits any.
constexpr double own_vault_weight = 2;

std::vector<const VaultCard*> draw_vaults(const Catalogue& cards, const TowerCard& tower,
                                          const FloorAddress& address, const ZoneCard& zone,
                                          Dice& dice) {
  const auto belongs = [&](SpotKind kind) {
    if (kind == SpotKind::terminal) return tower.hacking;
    return address.branch || (kind != SpotKind::ally && kind != SpotKind::event);
  };
  const Storey& storey = *storey_at(cards, tower, address);
  const auto& all = cards.all<VaultCard>();
  std::vector<double> weights;
  weights.reserve(all.size());
  for (const auto* vault : all) {
    const bool is_own = std::ranges::count(vault->zones, zone.id) > 0;
    const bool suits = (is_own || vault->zones.empty()) && storey.level >= vault->lowest &&
                       storey.level <= vault->highest && std::ranges::all_of(vault->spots, belongs);
    weights.push_back(suits ? vault->weight * (is_own ? own_vault_weight : 1) : 0);
  }
  std::vector<const VaultCard*> drawn;
  for (int left = roughly(zone.vaults * storey.width * storey.height / 1000, dice); left > 0;
       --left) {
    const auto at = dice.weighted(weights);
    if (!at) break;
    drawn.push_back(all[*at]);
    weights[*at] = 0;
  }
  return drawn;
}

std::vector<const BranchCard*> branches_from(const Catalogue& cards, const TowerCard& tower,
                                             const FloorAddress& address) {
  std::vector<const BranchCard*> openings;
  for (const auto& id : tower.branches) {
    const auto* branch = cards.find<BranchCard>(id);
    if (branch && !address.branch && branch->depth == address.depth) openings.push_back(branch);
  }
  return openings;
}

/// Small bare rooms, of which even the smallest floor holds enough.
ZoneCard simplified(ZoneCard zone) {
  zone.rooms = {.box = 1};
  zone.features = {};
  zone.corridors = 0;
  zone.vaults = 0;
  return zone;
}

}  // namespace

const Storey* storey_at(const Catalogue& cards, const TowerCard& tower,
                        const FloorAddress& address) {
  const auto nth = [](const std::vector<Storey>& storeys, int at) {
    return at >= 0 && at < std::ssize(storeys) ? &storeys[static_cast<size_t>(at)] : nullptr;
  };
  if (!address.branch) return address.depth > 0 ? nth(tower.storeys, address.depth - 1) : nullptr;
  const auto* branch = cards.find<BranchCard>(address.branch);
  return branch ? nth(branch->storeys, address.storey) : nullptr;
}

FloorPlan generate_floor(const Catalogue& cards, const TowerCard& tower,
                         const FloorAddress& address, Dice& dice) {
  const Storey& storey = *storey_at(cards, tower, address);
  const auto* branch = cards.find<BranchCard>(address.branch);
  const auto openings = branches_from(cards, tower, address);
  ZoneCard zone = *cards.find<ZoneCard>(storey.zone);
  int shifts = storey.shifts.value_or((storey.timelines + 3) / 2);

  for (int tries = 1;; ++tries) {
    if (tries % tries_before_easing == 0) {
      if (shifts <= 2) zone = simplified(zone);
      if (shifts > 1) --shifts;
    }
    const Warren warren = dig_warren(zone, {storey.width, storey.height},
                                     draw_vaults(cards, tower, address, zone, dice), dice);
    const auto route = plan_route(warren, storey.timelines, shifts, openings.size(), dice);
    if (!route) continue;

    FloorPlan plan{.width = storey.width, .height = storey.height};
    Draft draft{.tower = tower,
                .storey = storey,
                .zone = zone,
                .branch = branch,
                .ends_branch = branch && &storey == &branch->storeys.back(),
                .openings = openings,
                .characters = characters_of(cards, zone, storey.timelines),
                .warren = warren,
                .route = *route,
                .dice = dice,
                .plan = plan,
                .canvas = Canvas(plan, zone, storey.timelines)};
    build_rooms(draft);
    if (!place_exits(draft)) continue;
    furnish_rooms(draft);
    if (!place_fixtures(draft)) continue;
    part_timelines(draft);
    populate(draft);
    return plan;
  }
}

}  // namespace labyrinth
