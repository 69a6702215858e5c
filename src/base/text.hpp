#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace labyrinth {

bool is_utf8(std::string_view text);

/// The code points of `text`; each invalid byte becomes U+FFFD.
std::u32string code_points(std::string_view text);
void append_utf8(std::string& text, char32_t code_point);

std::string_view trim(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(std::span<const std::string> parts, std::string_view separator);

/// "a", "a and b", "a, b and c".
std::string join_prose(std::span<const std::string> parts, std::string_view last = "and");
std::string capitalize(std::string_view text);

/// For a field that is left out rather than shown empty.
inline std::optional<std::string> unless_empty(const std::string& text) {
  return text.empty() ? std::nullopt : std::optional(text);
}

/// At most `limit` code points, ending in an ellipsis if any were cut.
std::string shorten(std::string_view text, size_t limit);

/// Without control characters (but for newline and tab) or overrides of the writing direction.
std::string printable(std::string_view text);

/// The form in which names are compared: case, width and invisible characters do not count.
std::string fold(std::string_view text);

/// Folded letters and digits of any script, joined by hyphens: "The Cellar" is `the-cellar`.
std::string slug(std::string_view text);

/// The candidate that `text` is most likely a slip for, if any is close enough.
std::optional<std::string> nearest(std::string_view text, std::span<const std::string> candidates);

/// ` Did you mean "x"?`, or nothing.
std::string did_you_mean(std::string_view text, std::span<const std::string> candidates);

}  // namespace labyrinth
