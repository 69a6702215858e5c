#pragma once

#include <deque>
#include <functional>

#include "terminal/client/game.hpp"
#include "terminal/screen/console.hpp"

namespace labyrinth::terminal {

using Painter = std::function<void(Canvas&)>;

/// Keeps the screen up to date, and the game going, while the client waits for the player.
class Stage {
 public:
  explicit Stage(std::unique_ptr<Console> console) : console_(std::move(console)) {}

  /// Paints, again whenever something changes, until there is input. Nothing once the client is
  /// asked to stop, or the game is out of reach for good.
  std::optional<Input> next(const Painter& painter);
  void show(const Painter& painter);

  Game* game = nullptr;
  /// Paints what stands behind a dialog, and gives the room for the dialog.
  std::function<Area(Canvas&)> backdrop;

 private:
  void read_keys(bool is_behind);

  std::unique_ptr<Console> console_;
  Canvas shown_{{0, 0}};
  std::deque<Input> keys_;
};

}  // namespace labyrinth::terminal
