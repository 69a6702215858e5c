#include "base/text.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <numeric>

namespace labyrinth {
namespace {

constexpr char32_t replacement_character = 0xFFFD;

const utf8proc_uint8_t* as_bytes(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

/// Takes the first code point off `text`; takes one byte and gives nothing if it is invalid.
std::optional<char32_t> take_code_point(std::string_view& text) {
  utf8proc_int32_t point = static_cast<unsigned char>(text.front());
  const auto length = point < 0x80 ? 1 : utf8proc_iterate(as_bytes(text), std::ssize(text), &point);
  text.remove_prefix(length < 1 ? 1 : static_cast<size_t>(length));
  if (length < 1) return std::nullopt;
  return static_cast<char32_t>(point);
}

bool is_word_character(char32_t point) {
  const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(point));
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
}

bool is_unprintable(char32_t point) {
  if (point == '\n' || point == '\t') return false;
  return point < 0x20 || (point >= 0x7F && point <= 0x9F) || (point >= 0x202A && point <= 0x202E) ||
         (point >= 0x2066 && point <= 0x2069);
}

/// Insertions, deletions, substitutions and swaps of neighbours.
size_t edit_distance(const std::u32string& a, const std::u32string& b) {
  std::vector<size_t> before_last(b.size() + 1);
  std::vector<size_t> last(b.size() + 1);
  std::vector<size_t> row(b.size() + 1);
  std::iota(last.begin(), last.end(), 0);
  for (size_t i = 1; i <= a.size(); ++i) {
    row[0] = i;
    for (size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] != b[j - 1])});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], before_last[j - 2] + 1);
      }
    }
    before_last.swap(last);
    last.swap(row);
  }
  return last[b.size()];
}

}  // namespace

bool is_utf8(std::string_view text) {
  if (is_ascii(text)) return true;
  while (!text.empty()) {
    if (!take_code_point(text)) return false;
  }
  return true;
}

std::u32string code_points(std::string_view text) {
  std::u32string points;
  while (!text.empty()) points += take_code_point(text).value_or(replacement_character);
  return points;
}

void append_utf8(std::string& text, char32_t code_point) {
  if (code_point < 0x80) {
    text += static_cast<char>(code_point);
    return;
  }
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code_point), bytes.data());
  text.append(bytes.begin(), bytes.begin() + length);
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  const auto first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::string join(std::span<const std::string> parts, std::string_view separator) {
  std::string text;
  for (const auto& part : parts) {
    if (&part != parts.data()) text += separator;
    text += part;
  }
  return text;
}

std::string join_prose(std::span<const std::string> parts, std::string_view last) {
  if (parts.size() < 2) return join(parts, "");
  return fmt::format("{} {} {}", join(parts.first(parts.size() - 1), ", "), last, parts.back());
}

std::string capitalize(std::string_view text) {
  if (text.empty()) return {};
  const auto first = take_code_point(text).value_or(replacement_character);
  std::string capitalized;
  append_utf8(capitalized, utf8proc_totitle(static_cast<utf8proc_int32_t>(first)));
  return capitalized.append(text);
}

std::string shorten(std::string_view text, size_t limit) {
  std::string shortened;
  for (size_t count = 1; !text.empty(); ++count) {
    const auto point = take_code_point(text).value_or(replacement_character);
    if (count >= limit && !text.empty()) return shortened + "…";
    append_utf8(shortened, point);
  }
  return shortened;
}

std::string printable(std::string_view text) {
  std::string clean;
  clean.reserve(text.size());
  const auto is_plain = [](char byte) { return byte >= ' ' && byte <= '~'; };
  for (;;) {
    const auto plain = static_cast<size_t>(std::ranges::find_if_not(text, is_plain) - text.begin());
    clean += text.substr(0, plain);
    text.remove_prefix(plain);
    if (text.empty()) break;
    const auto point = take_code_point(text).value_or(replacement_character);
    if (!is_unprintable(point)) append_utf8(clean, point);
  }
  return clean;
}

std::string fold(std::string_view text) {
  if (is_ascii(text)) {
    std::string lower(text);
    for (char& letter : lower) {
      if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
  }
  const std::string valid = printable(text);
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> folded(
      utf8proc_NFKC_Casefold(as_bytes(valid)), &std::free);
  return folded ? reinterpret_cast<const char*>(folded.get()) : valid;
}

std::string slug(std::string_view text) {
  std::string joined;
  bool gap = false;
  for (const char32_t point : code_points(fold(text))) {
    if (point == '\'' || point == U'’') continue;
    const bool in_word = is_word_character(point);
    if (in_word && gap && !joined.empty()) joined += '-';
    if (in_word) append_utf8(joined, point);
    gap = !in_word;
  }
  return joined;
}

std::optional<std::string> nearest(std::string_view text, std::span<const std::string> candidates) {
  constexpr size_t longest_compared = 200;
  if (text.size() > longest_compared) return std::nullopt;
  const auto wanted = code_points(fold(text));
  size_t best_distance = 1 + (wanted.size() > 4) + (wanted.size() > 9) + 1;
  std::optional<std::string> best;
  for (const auto& candidate : candidates) {
    if (candidate.size() > longest_compared) continue;
    const auto offered = code_points(fold(candidate));
    if (std::abs(std::ssize(offered) - std::ssize(wanted)) > 3) continue;
    if (const auto distance = edit_distance(wanted, offered); distance < best_distance) {
      best_distance = distance;
      best = candidate;
    }
  }
  return best;
}

std::string did_you_mean(std::string_view text, std::span<const std::string> candidates) {
  const auto match = nearest(text, candidates);
  return match ? fmt::format(" Did you mean \"{}\"?", *match) : "";
}

}  // namespace labyrinth
