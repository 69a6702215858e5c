#include "cli/floor.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdlib>
#include <iostream>

#include "cli/report.hpp"
#include "game/floors/floor_drawing.hpp"

namespace labyrinth {
namespace {

Result<FloorAddress> floor_asked_for(const Catalogue& cards, const TowerCard& tower,
                                     const FloorRequest& request) {
  if (request.branch.empty()) {
    FloorAddress address{.depth = request.depth};
    if (storey_at(cards, tower, address)) return address;
    return fail("no_floor", "--depth: {} has depths 1 to {}", tower.name, tower.storeys.size());
  }
  const auto branch = cards.named<BranchCard>(request.branch);
  if (!branch) return std::unexpected(branch.error());
  FloorAddress address{(*branch)->depth, (*branch)->id, request.storey - 1};
  if (storey_at(cards, tower, address)) return address;
  return fail("no_floor", "--storey: {} has storeys 1 to {}", (*branch)->name,
              (*branch)->storeys.size());
}

DrawingStyle style_for_output() {
  DrawingStyle style;
  winsize window{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0)
    style.columns = window.ws_col;
  style.colored = isatty(STDOUT_FILENO) == 1 && !std::getenv("NO_COLOR");
  return style;
}

}  // namespace

int run_floor(const Settings& settings, const FloorRequest& request) {
  auto options = settings.world_options();
  options.world.clear();
  options.in_memory_by_default = true;
  Diagnostics diagnostics;
  const auto world = World::open(options, diagnostics);
  std::cerr << to_string(diagnostics);
  if (!world) return report(world.error(), std::cerr);

  const Catalogue& cards = *(*world)->engine().setting().catalogue;
  const CardId id = main_tower(cards);
  const auto* tower = cards.find<TowerCard>(id);
  if (!tower) {
    return report({"no_tower", fmt::format("these decks have no {}; add one with --deck, "
                                           "or choose one with --rule tower=ID.{}",
                                           id ? fmt::format("tower \"{}\"", id.text) : "main tower",
                                           cards.suggest_id(TowerCard::kind, id))},
                  std::cerr);
  }
  const auto address = floor_asked_for(cards, *tower, request);
  if (!address) return report(address.error(), std::cerr);

  const FloorPlan plan = sample_floor(cards, *tower, *address, settings.seed.value_or(1));
  std::cout << (request.json ? floor_json(plan) + '\n'
                             : draw_floor(cards, *tower, *address, plan, style_for_output()));
  return exit_fine;
}

}  // namespace labyrinth
