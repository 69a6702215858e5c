#pragma once

#include <string>
#include <vector>

#include "terminal/paint/color.hpp"

namespace labyrinth::terminal {

/// A character as it stands on the screen: a base, and the marks that combine with it.
struct Letter {
  std::u32string points = U" ";
  int width = 1;  ///< In columns: 1 or 2.

  bool operator==(const Letter&) const = default;
};

/// All text reaches the screen through this. It drops control codes and whatever else is invisible,
/// reads a tab or newline as a space, and keeps two marks at most on a base.
std::vector<Letter> letters_of(std::string_view text);

int width_of(std::string_view text);

/// At most `width` columns, ending in an ellipsis if any were cut.
std::string fit(std::string_view text, int width);

struct Span {
  std::string text;
  Style style;
};

using Line = std::vector<Span>;
using Lines = std::vector<Line>;

int width_of(const Line& line);

/// Breaks at spaces where it can. Lines after the first begin with `indent` spaces.
Lines wrap(const Line& line, int width, int indent = 0);

void append(Lines& lines, Lines more);

/// `count` copies of `text`.
std::string repeat(std::string_view text, int count);

}  // namespace labyrinth::terminal
