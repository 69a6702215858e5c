#include "terminal/screen/chart_page.hpp"

#include <algorithm>

#include "terminal/paint/ornaments.hpp"
#include "terminal/screen/look_cursor.hpp"

namespace labyrinth::terminal {
namespace {

Line caption_of(const ChartVenue& venue) {
  std::string facts;
  if (venue.depth) facts += fmt::format(" · depth {}", *venue.depth);
  if (venue.unknown_doors > 0)
    facts += fmt::format(" · {} unknown door{}", venue.unknown_doors,
                         venue.unknown_doors > 1 ? "s" : "");
  if (venue.goal) facts += " · a quest leads here";
  return {{venue.name, theme::heading}, {facts}};
}

}  // namespace

std::optional<Action> pick_destination(Stage& stage, const Keymap& keymap,
                                       const WorldChart& chart) {
  const auto& venues = chart.venues;
  auto chosen =
      static_cast<size_t>(std::ranges::find(venues, chart.here, &ChartVenue::id) - venues.begin()) %
      venues.size();
  const auto paint = [&](Canvas& canvas) {
    Area content =
        paint_box(canvas, canvas.area(), {canvas.area().width, canvas.area().height}, chart.name);
    paint_footer(canvas, content, "Arrows pick · Enter travels · Esc closes");
    canvas.write(content.cut_bottom(1), caption_of(venues[chosen]));
    paint_chart(canvas, content, chart, chosen);
  };
  while (const auto input = stage.next(paint)) {
    const auto clicked = input->target.command == "@venue"
                             ? std::optional<size_t>(input->target.index)
                             : std::nullopt;
    if (input->key == "enter" || clicked == chosen) {
      if (venues[chosen].line.empty()) break;
      return Action{"To " + venues[chosen].name, venues[chosen].line};
    }
    if (const auto way = direction_in(keymap.command_of(input->key), "step ")) {
      chosen = venue_towards(chart, chosen, *way);
    } else if (input->key == "tab" || input->key == "click") {
      chosen = input->key == "tab" ? (chosen + 1) % venues.size() : clicked.value_or(chosen);
    } else {
      break;
    }
  }
  return std::nullopt;
}

}  // namespace labyrinth::terminal
