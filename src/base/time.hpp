#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace labyrinth {

using Duration = std::chrono::milliseconds;

/// A moment on the world's clock, which starts at zero and stops while no server runs.
using Time = Duration;

/// Reads `90s`, `10m`, `1.5h`, `7d` or `1h 30m`, up to a hundred years. A bare number is seconds.
std::optional<Duration> parse_duration(std::string_view text);

/// Rounded up to the largest unit that fits: "30 seconds", "10 minutes", "1 day".
std::string in_words(Duration duration);

}  // namespace labyrinth
