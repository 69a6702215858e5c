#include "cards/pasted_text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "base/text.hpp"

namespace labyrinth {
namespace {

bool is_any_blank(char32_t point) {
  return point == '\n' || point == '\t' ||
         utf8proc_category(static_cast<utf8proc_int32_t>(point)) == UTF8PROC_CATEGORY_ZS;
}

std::string without_colour_codes(std::string_view text) {
  constexpr std::string_view opening = "\x1B[";
  std::string kept;
  for (size_t start = 0; (start = text.find(opening)) != std::string_view::npos;) {
    const size_t end = text.find_first_not_of("0123456789;", start + opening.size());
    const bool is_colour = end != std::string_view::npos && text[end] == 'm';
    kept += text.substr(0, start);
    text.remove_prefix((is_colour ? end : start) + 1);
  }
  return kept.append(text);
}

/// Whether a value on the line is a number as JSON and TOML do not spell it: 1,200, .5, 007, NaN.
bool has_odd_number(std::string_view line) {
  constexpr std::string_view digits = "0123456789";
  const auto is_digit_at = [&](std::string_view text, size_t at) {
    return at < text.size() && digits.contains(text[at]);
  };
  for (size_t at = 0; (at = line.find_first_of(":=", at)) != std::string_view::npos;) {
    auto value = trim(line.substr(++at));
    if (value.starts_with('-')) value.remove_prefix(1);
    const size_t whole = std::min(value.find_first_not_of(digits), value.size());
    const auto rest = value.substr(whole);
    if (whole == 0 ? value.starts_with("NaN") || value.starts_with("Infinity") ||
                         (rest.starts_with('.') && is_digit_at(rest, 1))
                   : (whole > 1 && value.front() == '0') ||
                         (rest.starts_with(',') && is_digit_at(rest, 1))) {
      return true;
    }
  }
  return false;
}

}  // namespace

std::string tidy_text(std::string_view text) {
  std::string plain = printable(without_colour_codes(text));
  if (std::ranges::all_of(plain, [](unsigned char byte) { return byte < 0x80; })) return plain;
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> composed(
      utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(plain.c_str())), &std::free);
  return composed ? reinterpret_cast<const char*>(composed.get()) : plain;
}

std::string plain_spaces(std::string_view text) {
  std::string plain;
  for (const char32_t point : code_points(text))
    append_utf8(plain, is_any_blank(point) ? ' ' : point);
  return plain;
}

std::string on_one_line(std::string_view text) {
  std::string line(trim(plain_spaces(text)));
  const auto both_spaces = [](char first, char second) { return first == ' ' && second == ' '; };
  line.erase(std::unique(line.begin(), line.end(), both_spaces), line.end());
  return line;
}

std::string unwrap_message(std::string_view text) {
  constexpr std::string_view fence = "```";
  constexpr std::string_view bar = " | ";
  if (const auto fenced = trim(text);
      fenced.size() > 2 * fence.size() && fenced.starts_with(fence) && fenced.ends_with(fence)) {
    text = fenced.substr(fence.size(), fenced.size() - 2 * fence.size());
    // The rest of the opening line may name a language.
    if (const size_t end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
        text.substr(std::min(end, text.size())).starts_with('\n'))
      text.remove_prefix(end + 1);
  }
  if (trim(text).contains('\n')) return std::string(text);
  std::string lines;
  for (int depth = 0; !text.empty();) {
    depth += (text.front() == '{') - (text.front() == '}');
    const bool breaks = depth <= 0 && text.starts_with(bar);
    lines += breaks ? '\n' : text.front();
    text.remove_prefix(breaks ? bar.size() : 1);
  }
  return lines;
}

std::string pasting_hint(std::string_view line) {
  if (trim(line).starts_with("```")) return "Remove the ``` lines around the file's text.";
  if (line.contains("\u00A0")) return "This line has a no-break space; type a plain one instead.";
  if (line.contains("“")) return "Use plain quotes (\") in place of curly ones.";
  if (has_odd_number(line)) return "Write a number in plain digits, as in 1200 or 0.5.";
  return {};
}

}  // namespace labyrinth
