#include "net/http.hpp"

#include <algorithm>
#include <charconv>

#include "base/text.hpp"
#include "net/detail/wire.hpp"

namespace labyrinth::net {

std::string_view find_header(const Headers& headers, std::string_view name) {
  for (const Header& header : headers) {
    if (equal_ignoring_case(header.name, name)) return header.value;
  }
  return {};
}

std::optional<std::string> Request::parameter(std::string_view name) const {
  std::string spaced = query;
  std::ranges::replace(spaced, '+', ' ');
  for (const std::string_view pair : split(spaced, '&')) {
    const size_t equals = pair.find('=');
    if (percent_decode(pair.substr(0, equals)) != name) continue;
    return percent_decode(equals == std::string_view::npos ? "" : pair.substr(equals + 1));
  }
  return std::nullopt;
}

std::optional<std::string> percent_decode(std::string_view text) {
  std::string decoded;
  for (size_t at = 0; at < text.size(); ++at) {
    auto byte = static_cast<uint8_t>(text[at]);
    if (byte == '%') {
      if (text.size() - at < 3) return std::nullopt;
      const char* const digits = &text[at + 1];
      if (std::from_chars(digits, digits + 2, byte, 16).ptr != digits + 2) return std::nullopt;
      at += 2;
    }
    if (byte == 0) return std::nullopt;
    decoded += static_cast<char>(byte);
  }
  return decoded;
}

}  // namespace labyrinth::net
