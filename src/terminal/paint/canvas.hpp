#pragma once

#include <span>

#include "space/geometry.hpp"
#include "terminal/paint/lines.hpp"

namespace labyrinth::terminal {

struct Area {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  int right() const { return x + width; }
  int bottom() const { return y + height; }
  bool holds(Point at) const { return at.x >= x && at.x < right() && at.y >= y && at.y < bottom(); }
  Area row(int index) const { return {x, y + index, width, 1}; }
  Area inset(int across, int down) const {
    return {x + across, y + down, width - 2 * across, height - 2 * down};
  }

  /// Each gives one edge, and leaves the rest.
  Area cut_top(int rows);
  Area cut_bottom(int rows);
  Area cut_left(int columns);
  Area cut_right(int columns);
};

/// What a click means: a command of the client's, such as `@help`, and which of several things.
struct Target {
  std::string command;
  int index = 0;
};

/// A picture of the whole screen, which knows nothing of terminals.
class Canvas {
 public:
  struct Tile {
    Letter letter;  ///< Of width 0 where a wide one reaches over from the left.
    Style style;
  };

  explicit Canvas(Point size);

  const Area& area() const { return area_; }
  const Tile& at(Point point) const { return tiles_[index_of(point)]; }

  /// Blanks it, and forgets what could be clicked there.
  void fill(Area area, Style style = {});

  /// On the first row of `area`, cut off at its edge. Text whose paper is the theme's `night` takes
  /// the paper that is there. Gives the column after the last.
  int write(Area area, std::string_view text, Style style = {});
  int write(Area area, const Line& line);
  void write_right(Area area, const Line& line);
  void write_centred(Area area, const Line& line);
  void write_lines(Area area, std::span<const Line> lines);

  /// Changes the paper and leaves the letters.
  void mark(Area area, Color paper);
  /// Sends everything into the background, for something to stand before.
  void fade();

  void add_target(Area area, Target target) { targets_.emplace_back(area, std::move(target)); }
  Target target_at(Point point) const;

  /// Where the terminal's own cursor stands, which a braille display follows.
  Point cursor;
  bool shows_cursor = false;
  /// When to paint again, if it shows something passing.
  std::optional<Duration> lasts;

 private:
  size_t index_of(Point point) const {
    return static_cast<size_t>(point.y) * static_cast<size_t>(area_.width) +
           static_cast<size_t>(point.x);
  }
  void put(Point point, Letter letter, Style style);

  Area area_;
  std::vector<Tile> tiles_;
  std::vector<std::pair<Area, Target>> targets_;
};

}  // namespace labyrinth::terminal
