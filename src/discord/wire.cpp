#include "discord/wire.hpp"

#include <algorithm>
#include <charconv>

#include "base/crypto.hpp"

namespace labyrinth::discord {
namespace {

constexpr std::string_view world_prefix = "discord:";

}  // namespace

bool is_true(const Value& value) {
  return value == Value(true);
}

uint64_t digits_of(std::string_view text) {
  uint64_t number = 0;
  const auto read = std::from_chars(text.data(), text.data() + text.size(), number);
  return read.ptr == text.data() + text.size() ? number : 0;
}

std::string snowflake_of(const Value& value) {
  return digits_of(value.text()) == 0 ? "" : std::string(value.text());
}

double random_fraction() {
  const Digest bytes = random_digest();
  return (bytes[0] * 256 + bytes[1]) / 65536.0;
}

Duration back_off(int failures, Duration first, Duration longest) {
  const Duration whole = std::min(longest, first * (int64_t{1} << std::clamp(failures, 0, 20)));
  return std::chrono::duration_cast<Duration>(whole * (1 - random_fraction() / 4));
}

std::string world_name(std::string_view snowflake) {
  return snowflake.empty() ? "" : std::string(world_prefix).append(snowflake);
}

std::string snowflake_in(std::string_view world_name) {
  if (!world_name.starts_with(world_prefix)) return {};
  return std::string(world_name.substr(world_prefix.size()));
}

}  // namespace labyrinth::discord
