#include "terminal/paint/ornaments.hpp"

#include <algorithm>
#include <cmath>

namespace labyrinth::terminal {

void paint_rule(Canvas& canvas, Area row, std::string_view title) {
  canvas.write(row, repeat("─", row.width), theme::rule);
  if (!title.empty()) canvas.write(row.inset(1, 0), fmt::format(" {} ", title), theme::label);
}

Area paint_box(Canvas& canvas, Area room, Point size, std::string_view title) {
  const int width = std::min(size.x + 6, room.width);
  const int height = std::min(size.y + 2, room.height);
  const Area box{room.x + (room.width - width) / 2, room.y + (room.height - height) / 2, width,
                 height};
  canvas.fill(box, theme::text.on(theme::panel));
  const std::string edge = repeat("─", width - 2);
  for (int y = 1; y < height - 1; ++y) {
    canvas.write(box.row(y), "│", theme::rule);
    canvas.write_right(box.row(y), {{"│", theme::rule}});
  }
  canvas.write(box, "╭" + edge + "╮", theme::rule);
  canvas.write(box.row(height - 1), "╰" + edge + "╯", theme::rule);
  if (!title.empty())
    canvas.write(box.inset(2, 0), ' ' + fit(title, width - 6) + ' ', theme::heading);
  return box.inset(3, 1);
}

int reading_width(Area room) {
  return std::min(room.width - 6, 84);
}

void paint_footer(Canvas& canvas, Area content, std::string_view text) {
  canvas.write_right(content.row(content.height), {{fmt::format(" {} ", text), theme::quiet}});
}

void paint_gauge(Canvas& canvas, Area row, double share, Color color, std::string_view name,
                 std::string_view figure) {
  if (row.height < 1) return;
  canvas.fill(row, theme::text.on(theme::trough));
  const auto filled = static_cast<int>(std::ceil(std::clamp(share, 0.0, 1.0) * row.width));
  canvas.mark({row.x, row.y, filled, 1}, color);
  const Style lettering = theme::text.in(theme::white);
  canvas.write(row.inset(1, 0), fit(name, row.width - 3 - width_of(figure)), lettering);
  canvas.write_right(row.inset(1, 0), {{std::string(figure), lettering}});
}

void paint_scrolling(Canvas& canvas, Area area, const Lines& lines, int& scroll) {
  const auto total = static_cast<int>(lines.size());
  const int hidden = std::max(0, total - area.height);
  scroll = std::clamp(scroll, 0, hidden);
  canvas.write_lines(area, std::span(lines).subspan(static_cast<size_t>(scroll)));
  if (hidden == 0) return;
  const int thumb = std::max(1, area.height * area.height / total);
  const int top = (area.height - thumb) * scroll / hidden;
  for (int y = top; y < top + thumb; ++y)
    canvas.write({area.right() + 1, area.y + y, 1, 1}, "┃", theme::label);
}

}  // namespace labyrinth::terminal
