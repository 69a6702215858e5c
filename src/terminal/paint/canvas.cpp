#include "terminal/paint/canvas.hpp"

#include <algorithm>
#include <ranges>

#include "base/text.hpp"

namespace labyrinth::terminal {

Area Area::cut_top(int rows) {
  rows = std::max(0, std::min(rows, height));
  y += rows;
  height -= rows;
  return {x, y - rows, width, rows};
}

Area Area::cut_bottom(int rows) {
  rows = std::max(0, std::min(rows, height));
  height -= rows;
  return {x, bottom(), width, rows};
}

Area Area::cut_left(int columns) {
  columns = std::max(0, std::min(columns, width));
  x += columns;
  width -= columns;
  return {x - columns, y, columns, height};
}

Area Area::cut_right(int columns) {
  columns = std::max(0, std::min(columns, width));
  width -= columns;
  return {right(), y, columns, height};
}

Canvas::Canvas(Point size) : area_{0, 0, size.x, size.y}, tiles_(index_of({0, size.y})) {}

void Canvas::put(Point point, Letter letter, Style style) {
  if (!area_.holds(point) || point.x + letter.width > area_.width) return;
  const size_t first = index_of(point);
  const size_t last = first + static_cast<size_t>(letter.width) - 1;
  // Half of a wide letter cannot be shown.
  if (tiles_[first].letter.width == 0) tiles_[first - 1].letter = {};
  if (tiles_[last].letter.width == 2) tiles_[last + 1].letter = {};
  tiles_[last] = {{U"", 0}, style};
  tiles_[first] = {std::move(letter), style};
}

void Canvas::fill(Area area, Style style) {
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) put({x, y}, {}, style);
  }
  add_target(area, {});
}

int Canvas::write(Area area, std::string_view text, Style style) {
  Point point{area.x, area.y};
  if (area.height < 1) return point.x;
  for (auto& letter : letters_of(text)) {
    const int width = letter.width;
    if (point.x + width > area.right()) return area.right();
    Style shown = style;
    if (style.paper == theme::night && area_.holds(point)) {
      shown.paper = at(point).style.paper;
      shown.marked = at(point).style.marked;
    }
    put(point, std::move(letter), shown);
    point.x += width;
  }
  return point.x;
}

int Canvas::write(Area area, const Line& line) {
  for (const auto& [text, style] : line) area.cut_left(write(area, text, style) - area.x);
  return area.x;
}

void Canvas::write_right(Area area, const Line& line) {
  write(area.cut_right(width_of(line)), line);
}

void Canvas::write_centred(Area area, const Line& line) {
  area.cut_left((area.width - width_of(line)) / 2);
  write(area, line);
}

void Canvas::write_lines(Area area, std::span<const Line> lines) {
  for (const auto& line : lines) write(area.cut_top(1), line);
}

void Canvas::mark(Area area, Color paper) {
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      if (!area_.holds({x, y})) continue;
      Style& style = tiles_[index_of({x, y})].style;
      style.paper = paper;
      style.marked = true;
    }
  }
}

void Canvas::fade() {
  for (auto& [letter, style] : tiles_)
    style = {.ink = {0x4e4e4e},
             .paper = style.paper == theme::night ? style.paper : Color{0x121212},
             .faint = true};
  targets_.clear();
}

Target Canvas::target_at(Point point) const {
  for (const auto& [area, target] : std::views::reverse(targets_)) {
    if (area.holds(point)) return target;
  }
  return {};
}

}  // namespace labyrinth::terminal
