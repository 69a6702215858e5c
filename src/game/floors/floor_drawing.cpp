#include "game/floors/floor_drawing.hpp"

#include <algorithm>

#include "base/json.hpp"
#include "cards/catalogue.hpp"
#include "game/floors/vault_card.hpp"
#include "game/floors/zone_card.hpp"
#include "game/places/block_card.hpp"

namespace labyrinth {
namespace {

/// In the order of Terrain, and of SpotKind.
constexpr std::string_view terrain_letters = "##.+~=\"^###";
constexpr std::array terrain_glyphs{" ", "█", "·", "+", "~", "=", "\"", "^", "o", "▒", "≈"};
constexpr std::string_view spot_letters = "!$cG&T?*R";
constexpr std::array spot_colors{"#8fe0ff", "#ffd75f", "#ff8070", "#ff5050", "#80f0a0",
                                 "#80f0e0", "#e0c0ff", "#ffb0e0", "#c090ff"};
constexpr std::string_view legend =
    "@ start  < onward  > branch  ; sign  R rift  T terminal  ? lore  * event\n"
    "! find  $ prize  c creature  G guardian  & ally\n"
    "▒ rubble  ≈ flood  + door  ~ water  = platform  \" thicket  ^ embers  o furniture\n";

struct ShownStart : Point {
  int timeline = 1;
};
LABYRINTH_FIELDS_AFTER(ShownStart, Point, timeline)

struct ShownExit : Point {
  std::string kind;
};
LABYRINTH_FIELDS_AFTER(ShownExit, Point, kind)

struct ShownFloor {
  int width = 0;
  int height = 0;
  ShownStart start;
  std::vector<ShownExit> exits;
  std::vector<std::vector<std::string>> timelines;
};
LABYRINTH_FIELDS(ShownFloor, width, height, start, exits, timelines)

struct Marker {
  char letter = ' ';
  std::string_view color = "#ffffff";
};

std::map<Point, Marker> markers_in(const FloorPlan& plan, int timeline) {
  std::map<Point, Marker> markers;
  for (const Spot& spot : plan.spots) {
    const auto kind = static_cast<size_t>(spot.kind);
    if (spot.timeline == 0 || spot.timeline == timeline)
      markers[spot] = {spot_letters[kind], spot_colors[kind]};
  }
  for (const FloorExit& exit : plan.exits) {
    markers[exit] = {exit.branch ? '>' : '<'};
    if (exit.clue == ExitClue::sign) markers[exit.sign] = {';'};
  }
  if (timeline == 1) markers[plan.start] = {'@'};
  return markers;
}

std::string tinted(std::string_view text, std::string_view color, const DrawingStyle& style) {
  if (!style.colored || color.empty()) return std::string(text);
  const int rgb = std::stoi(std::string(color.substr(1)), nullptr, 16);
  return fmt::format("\x1b[38;2;{};{};{}m{}\x1b[0m", rgb >> 16, rgb >> 8 & 255, rgb & 255, text);
}

/// A title and the rows, each as wide as the floor.
std::vector<std::string> panel_of(const Catalogue& cards, const FloorPlan& plan, int timeline,
                                  const DrawingStyle& style) {
  const auto* character =
      cards.find<TimelineCard>(plan.characters[static_cast<size_t>(timeline - 1)]);
  const auto title = fmt::format("{} {}", timeline, character ? character->name : "");
  std::vector<std::string> lines{tinted(fmt::format("{0:<{1}.{1}}", title, plan.width),
                                        character ? character->color : "", style)};
  const auto markers = markers_in(plan, timeline);
  for (int y = 0; y < plan.height; ++y) {
    auto& line = lines.emplace_back();
    for (int x = 0; x < plan.width; ++x) {
      if (const auto marker = markers.find({x, y}); marker != markers.end()) {
        line += tinted({&marker->second.letter, 1}, marker->second.color, style);
        continue;
      }
      const FloorTile& tile = plan.palette[plan.index_at(timeline, {x, y})];
      const auto* block = cards.find<BlockCard>(tile.block);
      line += tinted(terrain_glyphs[static_cast<size_t>(tile.terrain)], block ? block->color : "",
                     style);
    }
  }
  return lines;
}

std::string notes_on(const Catalogue& cards, const FloorPlan& plan) {
  constexpr std::array clues{"no clue", "a sign", "its surroundings"};
  std::string notes;
  for (const FloorExit& exit : plan.exits) {
    const auto* branch = cards.find<BranchCard>(exit.branch);
    notes += fmt::format("{},{}: the way {}, told by {}\n", exit.x, exit.y,
                         branch ? "to " + branch->name : "onward",
                         clues[static_cast<size_t>(exit.clue)]);
  }
  for (const PlacedVault& placed : plan.vaults) {
    const auto& vault = *cards.find<VaultCard>(placed.vault);
    notes += fmt::format("{},{}: {}. {}\n", placed.x, placed.y, vault.name, vault.description);
  }
  return notes;
}

}  // namespace

FloorPlan sample_floor(const Catalogue& cards, const TowerCard& tower, const FloorAddress& address,
                       uint64_t seed) {
  auto dice = Dice::seeded(
      fmt::format("floor {} {} {} {}", seed, address.depth, address.branch.text, address.storey));
  return generate_floor(cards, tower, address, dice);
}

std::string floor_json(const FloorPlan& plan) {
  ShownFloor shown{plan.width, plan.height, {plan.start}, {}, {}};
  for (const FloorExit& exit : plan.exits)
    shown.exits.push_back({exit, exit.branch ? "branch" : "main"});
  for (int timeline = 1; timeline <= std::ssize(plan.timelines); ++timeline) {
    auto& rows = shown.timelines.emplace_back();
    for (int y = 0; y < plan.height; ++y) {
      auto& row = rows.emplace_back();
      for (int x = 0; x < plan.width; ++x) {
        const Terrain terrain = plan.at(timeline, {x, y});
        row += terrain_letters[static_cast<size_t>(terrain)];
      }
    }
  }
  return to_json(shown);
}

std::string draw_floor(const Catalogue& cards, const TowerCard& tower, const FloorAddress& address,
                       const FloorPlan& plan, const DrawingStyle& style) {
  constexpr std::string_view gutter = "  ";
  const Storey& storey = *storey_at(cards, tower, address);
  std::string text = fmt::format(
      "{}, {} {}: {}\n\n", tower.name, address.branch ? "branch storey" : "depth",
      address.branch ? address.storey + 1 : address.depth, cards.find<ZoneCard>(storey.zone)->name);
  const int abreast = std::max(1, style.columns / (plan.width + static_cast<int>(gutter.size())));
  for (int first = 1; first <= storey.timelines; first += abreast) {
    auto lines = panel_of(cards, plan, first, style);
    for (int next = first + 1; next < first + abreast && next <= storey.timelines; ++next) {
      const auto panel = panel_of(cards, plan, next, style);
      for (size_t at = 0; at < lines.size(); ++at) lines[at].append(gutter).append(panel[at]);
    }
    for (const auto& line : lines) text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    text += '\n';
  }
  return text + notes_on(cards, plan) + '\n' + std::string(legend);
}

}  // namespace labyrinth
