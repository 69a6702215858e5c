#include "discord/markdown.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "cards/pasted_text.hpp"

namespace labyrinth::discord {
namespace {

constexpr std::string_view zero_width_space = "\u200B";

bool continues_a_character(char byte) {
  return (static_cast<uint8_t>(byte) & 0xC0) == 0x80;
}

size_t units_begun_by(char byte) {
  if (continues_a_character(byte)) return 0;
  return static_cast<uint8_t>(byte) >= 0xF0 ? 2 : 1;
}

/// The longest start of `text` that is whole characters and at most `limit` long.
std::string_view start_of(std::string_view text, size_t limit) {
  size_t length = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    length += units_begun_by(text[at]);
    if (length > limit) return text.substr(0, at);
  }
  return text;
}

bool is_plain_letter(char sign) {
  return sign > 0 && std::isalnum(sign);
}

/// The link that `text` starts with, if any. It has no user name, which could pose as its domain.
std::string_view link_at(std::string_view text) {
  constexpr std::string_view scheme = "https://";
  if (!text.starts_with(scheme)) return {};
  const auto end = std::ranges::find_if(text, [](char sign) {
    return !is_plain_letter(sign) && !std::string_view("-._~:/?#=&%+").contains(sign);
  });
  const std::string_view link(text.begin(), end);
  const size_t length = link.find_last_not_of(".:?") + 1;
  return length > scheme.size() ? link.substr(0, length) : std::string_view();
}

}  // namespace

size_t length_of(std::string_view text) {
  size_t length = 0;
  for (const char byte : text) length += units_begun_by(byte);
  return length;
}

std::string label_of(std::string_view text, size_t limit) {
  const std::string line = on_one_line(printable(text));
  if (line.empty()) return "…";
  return length_of(line) <= limit ? line : std::string(trim(start_of(line, limit - 1))) + "…";
}

std::string escape(std::string_view text) {
  std::string markdown;
  bool starts_line = true;   // Nothing but blanks so far.
  bool numbers_line = true;  // Nothing but blanks and digits.
  while (!text.empty()) {
    if (const auto link = link_at(text); !link.empty()) {
      // The brackets stop both a preview and any reading of the link as markdown.
      markdown.append("<").append(link).append(">");
      text.remove_prefix(link.size());
      starts_line = numbers_line = false;
      continue;
    }
    const char sign = text.front();
    text.remove_prefix(1);
    if (std::string_view("\\*_~`|[]<").contains(sign) ||
        (starts_line && std::string_view("#>-+").contains(sign)) ||
        (numbers_line && !starts_line && sign == '.')) {
      markdown += '\\';
    }
    markdown += sign;
    // Any other scheme would be linked with our backslashes inside it, which then guard nothing.
    if (sign == '@' || (sign == ':' && text.starts_with("//"))) markdown += zero_width_space;
    const bool is_blank = sign == ' ' || sign == '\t';
    starts_line = sign == '\n' || (starts_line && is_blank);
    numbers_line = sign == '\n' || (numbers_line && (is_blank || (sign >= '0' && sign <= '9')));
  }
  return markdown;
}

std::vector<std::string> escaped_pieces(std::string_view text, size_t limit) {
  std::vector<std::string> pieces;
  for (text = trim(text); !text.empty();) {
    for (size_t room = limit;; room = room * 3 / 4) {
      std::string_view piece = start_of(text, std::max<size_t>(room, 2));
      const size_t gap = piece.find_last_of(" \n");
      if (piece.size() < text.size() && gap != std::string_view::npos && gap > piece.size() / 2) {
        piece = piece.substr(0, gap);
      }
      std::string markdown = escape(piece);
      if (length_of(markdown) > limit && room > 2) continue;
      pieces.push_back(std::move(markdown));
      text = trim(text.substr(piece.size()));
      break;
    }
  }
  return pieces;
}

std::string alias_of(std::string_view name) {
  std::string alias = label_of(capitalize(name), 60);
  std::erase_if(alias, [](char sign) { return std::string_view("@#:`").contains(sign); });
  std::string lower = alias;
  for (char& sign : lower)
    sign = is_plain_letter(sign) ? static_cast<char>(std::tolower(sign)) : sign;
  for (size_t at = lower.size(); at-- > 0;) {
    const std::string_view rest = std::string_view(lower).substr(at);
    if (rest.starts_with("clyde") || rest.starts_with("discord")) alias.insert(at + 3, "·");
  }
  const bool is_banned = trim(alias).empty() || lower == "everyone" || lower == "here";
  return is_banned ? "Someone" : std::string(trim(alias));
}

}  // namespace labyrinth::discord
