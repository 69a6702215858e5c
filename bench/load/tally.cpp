#include "tally.hpp"

#include <algorithm>
#include <cmath>

#include "base/convert.hpp"

namespace labyrinth::load {
namespace {

double percentile_ms(const std::vector<Clock::duration>& sorted, size_t percent) {
  if (sorted.empty()) return 0;
  const std::chrono::duration<double, std::milli> latency =
      sorted[(sorted.size() - 1) * percent / 100];
  return std::round(latency.count() * 100) / 100;
}

}  // namespace

Value Tally::summary(std::chrono::duration<double> elapsed) {
  std::ranges::sort(latencies);
  const auto commands = static_cast<int64_t>(latencies.size());
  const auto rate = [elapsed](int64_t count) {
    return static_cast<int64_t>(static_cast<double>(count) / elapsed.count());
  };
  return Value::Object{{"commands", commands},
                       {"commands_per_second", rate(commands)},
                       {"p50_ms", percentile_ms(latencies, 50)},
                       {"p99_ms", percentile_ms(latencies, 99)},
                       {"max_ms", percentile_ms(latencies, 100)},
                       {"bytes_per_second", rate(bytes_received)},
                       {"lost_connections", lost_connections},
                       {"verbs", to_value(verbs)},
                       {"refusals", to_value(refusals)}};
}

}  // namespace labyrinth::load
