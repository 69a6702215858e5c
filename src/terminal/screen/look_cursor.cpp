#include "terminal/screen/look_cursor.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace labyrinth::terminal {
namespace {

/// What the view alone says of a cell.
Entry first_glance(const WorldView& view, Point at) {
  const SeenTile* tile = view.terrain.at(at);
  std::vector<std::string> names;
  if (at == view.here.point()) names.emplace_back("you");
  for (const auto& each : sightings_in(view)) {
    if (each.at == at) names.push_back(each.name);
  }
  if (names.empty()) names.push_back(tile ? tile->name : "unexplored");
  Entry entry{.title = capitalize(join(names, ", "))};
  if (tile && !view.terrain.is_lit(at))
    entry.text = {tile->elsewhen ? "As you saw it in another timeline." : "As you remember it."};
  return entry;
}

void look_at(Game& game, Hud& hud, Point at) {
  const WorldView& view = game.view();
  hud.looking = {at, first_glance(view, at)};
  if (!view.terrain.is_lit(at)) return;
  game.ask(line_to_examine(view, at), [&hud, at](const Reply& reply) {
    if (!reply.ok || !hud.looking || hud.looking->at != at) return;
    Entry found = entry_of(reply);
    const std::string& name = hud.looking->found.title;
    const bool names_itself =
        !found.text.empty() && fold(found.text.front()).starts_with(fold(name));
    if (found.title.empty() && !names_itself) found.title = name;
    hud.looking->found = std::move(found);
  });
}

/// The thing after the one at `at`, going round.
Point next_sighting(const WorldView& view, std::optional<Point> at, int step) {
  std::vector<Point> cells;
  for (const auto& each : sightings_in(view)) {
    if (std::ranges::find(cells, each.at) == cells.end()) cells.push_back(each.at);
  }
  if (cells.empty()) return view.here.point();
  const auto present = std::ranges::find(cells, at);
  if (present == cells.end()) return cells.front();
  const auto count = std::ssize(cells);
  return cells[static_cast<size_t>((present - cells.begin() + step + count) % count)];
}

}  // namespace

std::optional<Direction> direction_in(std::string_view command, std::string_view verb) {
  return command.starts_with(verb) ? parse_direction(trim(command.substr(verb.size())))
                                   : std::nullopt;
}

std::optional<Point> look_about(Stage& stage, Game& game, Hud& hud, const Keymap& keymap,
                                std::optional<Point> start) {
  constexpr int stride = 5;
  std::optional<Point> picked;
  look_at(game, hud, start.value_or(next_sighting(game.view(), std::nullopt, 1)));
  while (const auto input = stage.next([&](Canvas& canvas) { hud.paint(canvas); })) {
    const std::string& key = input->key;
    const std::string command = keymap.command_of(key);
    const Point at = hud.looking->at;
    const auto sightings = sightings_in(game.view());
    if (const auto way = direction_in(command, "step ")) {
      look_at(game, hud, at + offset_of(*way));
    } else if (const auto far = direction_in(command, "@run ")) {
      look_at(game, hud, at + Point{offset_of(*far).x * stride, offset_of(*far).y * stride});
    } else if (key == "tab" || key == "space" || key == "shift-tab") {
      look_at(game, hud, next_sighting(game.view(), at, key == "shift-tab" ? -1 : 1));
    } else if (input->target.command == "@sighting" &&
               input->target.index < std::ssize(sightings)) {
      look_at(game, hud, sightings[static_cast<size_t>(input->target.index)].at);
    } else if (key.ends_with("click") && hud.camera().area.holds(input->at)) {
      look_at(game, hud, hud.camera().cell_at(input->at));
    } else {
      if (key == "enter") picked = at;
      break;
    }
  }
  hud.looking.reset();
  return picked;
}

}  // namespace labyrinth::terminal
