#include "ink/compiler/scanner.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstring>
#include <utility>

#include "base/text.hpp"

namespace labyrinth::ink {
namespace {

bool is_digit(char byte) {
  return byte >= '0' && byte <= '9';
}

/// Inky takes these blocks whole, signs and punctuation included.
bool is_in_accepted_block(int32_t point) {
  return (point >= 0x80 && point <= 0x24F) || (point >= 0x370 && point <= 0x6FF) ||
         (point >= 0x3041 && point <= 0x30FF) || (point >= 0x4E00 && point <= 0x9FFF) ||
         (point >= 0xAC00 && point <= 0xD7AF);
}

/// The size in bytes of the character at `text` if it can be part of a name, and otherwise 0.
size_t name_character_size(const char* text) {
  const char byte = *text;
  if (static_cast<unsigned char>(byte) < 0x80) {
    const bool letter = (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
    return letter || is_digit(byte) || byte == '_' ? 1 : 0;
  }
  utf8proc_int32_t point = 0;
  const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text), -1, &point);
  if (size < 1) return 0;
  const auto category = utf8proc_category(point);
  const bool in_word = category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ND;
  return in_word || is_in_accepted_block(point) ? static_cast<size_t>(size) : 0;
}

}  // namespace

std::string strip_comments(uint32_t file, Reporter& reporter) {
  std::string_view text = reporter.text_of(file);
  std::string kept;
  kept.reserve(text.size());
  while (!text.empty()) {
    size_t length = std::min(text.find('/', 1), text.size());
    if (text.starts_with("//")) {
      length = std::min(text.find('\n'), text.size());
    } else if (text.starts_with("/*")) {
      const size_t end = text.find("*/", 2);
      if (end == std::string_view::npos) {
        const auto line = static_cast<uint32_t>(std::ranges::count(kept, '\n') + 1);
        reporter.warning({file, line}, "this comment hides the rest of the file",
                         "End it with \"*/\".");
        break;
      }
      length = end + 2;
      kept.append(static_cast<size_t>(std::ranges::count(text.substr(0, length), '\n')), '\n');
    } else {
      kept.append(text.substr(0, length));
    }
    text.remove_prefix(length);
  }
  return kept;
}

bool Scanner::take_newline() {
  Scanner ahead = *this;
  ahead.skip_spaces();
  if (!ahead.take('\n')) return false;
  *this = ahead;
  return true;
}

std::string_view Scanner::take_identifier() {
  const char* end = at_;
  while (is_digit(*end)) ++end;
  if (name_character_size(end) == 0) return {};
  while (const size_t size = name_character_size(end)) end += size;
  return {std::exchange(at_, end), end};
}

bool Scanner::take_keyword(std::string_view keyword) {
  if (!at(keyword) || name_character_size(at_ + keyword.size()) != 0) return false;
  at_ += keyword.size();
  return true;
}

std::string_view Scanner::take_digits() {
  const char* start = at_;
  while (is_digit(*at_)) ++at_;
  return {start, at_};
}

std::string_view Scanner::take_until(const char* stops) {
  const char* start = at_;
  at_ += std::strcspn(at_, stops);
  return {start, at_};
}

std::string_view Scanner::rest_of_line() const {
  return Scanner(*this).take_until("\n");
}

void Scanner::fail(std::string message, std::string hint) const {
  throw SyntaxError{where_, std::move(message), std::move(hint)};
}

void Scanner::expected(std::string_view what, std::string hint) const {
  const std::string_view found = trim(rest_of_line());
  for (const std::string_view mark : {"“", "”", "„", "‘", "’"}) {
    if (found.starts_with(mark)) hint = smart_quote_hint;
  }
  if (found.starts_with('\'')) hint = "Ink strings take double quotes, as in \"text\".";
  fail(fmt::format("expected {}, but found {}", what,
                   found.empty() ? "the end of the line" : quote(found)),
       std::move(hint));
}

void Scanner::expect(char token, std::string_view what) {
  skip_spaces();
  if (!take(token)) expected(what);
}

}  // namespace labyrinth::ink
