#pragma once

#include "terminal/client/game.hpp"
#include "terminal/paint/map_panel.hpp"
#include "terminal/screen/keymap.hpp"

namespace labyrinth::terminal {

/// The look cursor, and what it has found.
struct Looking {
  Point at;
  Entry found;
};

/// The screen during play. It paints, and remembers where it put things.
class Hud {
 public:
  Hud(const Game& game, const Keymap& keymap) : game_(game), keymap_(keymap) {}

  void paint(Canvas& canvas);
  /// Without the sheet, and faded.
  void paint_backdrop(Canvas& canvas);

  const Camera& camera() const { return camera_; }

  /// A sheet lies over the map when a choice or a reply does not fit beside it.
  bool shows_sheet() const { return shows_sheet_; }
  void put_sheet_away() { put_away_ = true; }
  /// Says whether there was anything to scroll.
  bool scroll_sheet(int lines);
  int sheet_page() const { return std::max(1, sheet_rows_ - 1); }

  size_t chosen = 0;  ///< The action that Enter takes.
  int cell_width = 2;
  std::optional<Looking> looking;

 private:
  void follow_turn();
  /// Says whether the latest reply and any choice are wholly shown.
  bool paint_panels(Canvas& canvas);
  int rows_for_log(Area room) const;
  void paint_world(Canvas& canvas, Area area);
  bool paint_log(Canvas& canvas, Area area, int most_rows);
  bool paint_book(Canvas& canvas, Area area);
  void paint_sheet(Canvas& canvas);
  void paint_key_hints(Canvas& canvas, Area row);

  const Game& game_;
  const Keymap& keymap_;
  Camera camera_;

  uint64_t turn_ = 0;
  std::chrono::steady_clock::time_point turn_began_;
  Traces traces_;

  bool shows_sheet_ = false;
  bool put_away_ = false;
  int sheet_scroll_ = 0;
  int sheet_rows_ = 0;
  bool sheet_overflows_ = false;
};

}  // namespace labyrinth::terminal
