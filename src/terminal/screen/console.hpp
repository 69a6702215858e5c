#pragma once

#include <memory>

#include "terminal/paint/canvas.hpp"

namespace labyrinth::terminal {

struct Input {
  /// A character, a name such as `up` or `ctrl-p`, or one of `paste`, `click`, `right-click`,
  /// `wheel-up` and `wheel-down`.
  std::string key;
  std::string text;  ///< What was typed or pasted.
  Point at;          ///< Of the mouse.
  Target target;     ///< What was clicked.
};

/// The terminal, taken over through ncurses. It is given back however the process ends, short of
/// SIGKILL. There is one at a time.
class Console {
 public:
  static Result<std::unique_ptr<Console>> open();
  Console(const Console&) = delete;
  ~Console();

  Point size() const;
  void show(const Canvas& canvas);

  /// Never waits.
  std::optional<Input> read();

  /// Follows a change of size, and stops for Ctrl-Z. Says whether to paint again.
  bool heed_signals();
  /// Has the next `show` draw everything again.
  void forget_screen();

 private:
  Console();
  void enter();
  void leave();
  void teach_keys();
  std::pair<unsigned, int> look_of(Style style);

  int colors_ = 0;
  bool unicode_ = false;
  bool has_extras_ = false;  ///< The mouse and marked pastes.
  std::optional<std::string> paste_;
};

}  // namespace labyrinth::terminal
