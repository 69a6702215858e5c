#include "terminal/paint/lines.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <span>

#include "base/text.hpp"

namespace labyrinth::terminal {
namespace {

constexpr size_t most_points_in_a_letter = 3;

struct StyledLetter {
  Letter letter;
  const Style* style;

  bool is_space() const { return letter.points == U" "; }
};

void append_letter(std::string& text, const Letter& letter) {
  for (const char32_t point : letter.points) append_utf8(text, point);
}

Line line_of(std::span<const StyledLetter> letters, int indent) {
  Line line;
  if (indent > 0) line.push_back({repeat(" ", indent)});
  for (const auto& [letter, style] : letters) {
    if (line.empty() || line.back().style != *style) line.push_back({"", *style});
    append_letter(line.back().text, letter);
  }
  return line;
}

/// How many of `letters` go on a line: at least one.
size_t letters_fitting(std::span<const StyledLetter> letters, int width) {
  size_t last_break = 0;
  for (size_t at = 0; at < letters.size(); ++at) {
    // Scripts of wide letters use no spaces, and may break anywhere.
    if (letters[at].is_space() || letters[at].letter.width > 1) last_break = at;
    width -= letters[at].letter.width;
    if (width < 0) return last_break > 0 ? last_break : std::max<size_t>(at, 1);
  }
  return letters.size();
}

}  // namespace

std::vector<Letter> letters_of(std::string_view text) {
  std::vector<Letter> letters;
  letters.reserve(text.size());
  for (char32_t point : code_points(text)) {
    if (point == '\n' || point == '\t') point = ' ';
    const auto* property = utf8proc_get_property(static_cast<utf8proc_int32_t>(point));
    const auto category = property->category;
    if (category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_ME) {
      // Terminals disagree on the width of a letter with a variation selector.
      if (!property->ignorable && !letters.empty() &&
          letters.back().points.size() < most_points_in_a_letter)
        letters.back().points += point;
    } else if (category < UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_CO) {
      letters.push_back({{point}, property->charwidth == 2 ? 2 : 1});
    }
  }
  return letters;
}

int width_of(std::string_view text) {
  int width = 0;
  for (const auto& letter : letters_of(text)) width += letter.width;
  return width;
}

int width_of(const Line& line) {
  int width = 0;
  for (const auto& span : line) width += width_of(span.text);
  return width;
}

std::string fit(std::string_view text, int width) {
  if (width_of(text) <= width) return std::string(text);
  std::string kept;
  if (width < 1) return kept;
  for (const auto& letter : letters_of(text)) {
    width -= letter.width;
    if (width < 1) break;
    append_letter(kept, letter);
  }
  return kept + "…";
}

Lines wrap(const Line& line, int width, int indent) {
  std::vector<StyledLetter> all;
  for (const auto& span : line) {
    for (auto& letter : letters_of(span.text)) all.push_back({std::move(letter), &span.style});
  }
  Lines lines;
  std::span<const StyledLetter> rest = all;
  do {
    const int margin = lines.empty() ? 0 : indent;
    const size_t count = letters_fitting(rest, width - margin);
    lines.push_back(line_of(rest.first(count), margin));
    rest = rest.subspan(count);
    while (!rest.empty() && rest.front().is_space()) rest = rest.subspan(1);
  } while (!rest.empty());
  return lines;
}

void append(Lines& lines, Lines more) {
  std::ranges::move(more, std::back_inserter(lines));
}

std::string repeat(std::string_view text, int count) {
  std::string repeated;
  while (count-- > 0) repeated += text;
  return repeated;
}

}  // namespace labyrinth::terminal
