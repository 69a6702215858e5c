#pragma once

#include "terminal/screen/console.hpp"

namespace labyrinth::terminal {

/// One line being typed, with the usual keys of a shell.
class LineEditor {
 public:
  /// Says whether the key was one of its own.
  bool handle(const Input& input);

  std::string text() const;
  void set_text(std::string_view text);

  /// Scrolled so that the cursor shows.
  void paint(Canvas& canvas, Area row, bool secret = false) const;

 private:
  std::u32string points_;
  size_t cursor_ = 0;
};

}  // namespace labyrinth::terminal
