#include "base/time.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "base/grammar.hpp"
#include "base/text.hpp"

namespace labyrinth {
namespace {

using namespace std::chrono_literals;

struct TimeUnit {
  std::string_view name;
  Duration length;
};

constexpr std::array<TimeUnit, 4> time_units{
    {{"day", 24h}, {"hour", 1h}, {"minute", 1min}, {"second", 1s}}};

std::optional<Duration> unit_named(std::string_view word) {
  if (word.empty()) return 1s;
  if (word == "ms") return 1ms;
  if (word.size() > 1 && word.ends_with('s')) word.remove_suffix(1);
  for (const auto& unit : time_units) {
    if (unit.name.starts_with(word)) return unit.length;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Duration> parse_duration(std::string_view text) {
  constexpr Duration longest = 100 * 365 * 24h;
  const std::string folded = fold(trim(text));
  if (folded.empty()) return std::nullopt;
  double total = 0;
  for (std::string_view rest = folded; !rest.empty();) {
    double amount = 0;
    const auto [end, error] =
        std::from_chars(rest.data(), rest.data() + rest.size(), amount, std::chars_format::fixed);
    if (error != std::errc{} || !(amount >= 0)) return std::nullopt;
    rest = trim(rest.substr(static_cast<size_t>(end - rest.data())));
    const auto word = rest.substr(0, rest.find_first_of("0123456789 "));
    const auto unit = unit_named(word);
    if (!unit) return std::nullopt;
    total += amount * static_cast<double>(unit->count());
    rest = trim(rest.substr(word.size()));
  }
  if (total > static_cast<double>(longest.count())) return std::nullopt;
  return Duration(std::llround(total));
}

std::string in_words(Duration duration) {
  const auto fits = std::ranges::find_if(
      time_units, [&](const TimeUnit& unit) { return duration >= unit.length; });
  const auto& unit = fits == time_units.end() ? time_units.back() : *fits;
  const auto count = std::max<int64_t>(1, (duration + unit.length - 1ms) / unit.length);
  return counted(count, unit.name);
}

}  // namespace labyrinth
