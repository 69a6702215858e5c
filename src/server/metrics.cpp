#include "server/metrics.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace labyrinth {

void MetricsText::counter(std::string_view name, std::string_view help, uint64_t value) {
  heading(name, "counter", help);
  sample(name, static_cast<double>(value));
}

void MetricsText::gauge(std::string_view name, std::string_view help, double value) {
  heading(name, "gauge", help);
  sample(name, value);
}

void MetricsText::heading(std::string_view name, std::string_view type, std::string_view help) {
  text_ += fmt::format("# HELP labyrinth_{0} {1}\n# TYPE labyrinth_{0} {2}\n", name, help, type);
}

void MetricsText::sample(std::string_view name_and_labels, double value) {
  text_ += fmt::format("labyrinth_{} {}\n", name_and_labels, value);
}

void LatencyHistogram::add(std::chrono::duration<double> latency) {
  const auto bucket = std::ranges::lower_bound(bounds, latency.count()) - bounds.begin();
  ++counts_[static_cast<size_t>(bucket)];
  seconds_ += latency.count();
}

void LatencyHistogram::write(MetricsText& out, std::string_view name, std::string_view help) const {
  out.heading(name, "histogram", help);
  double total = 0;
  for (size_t bucket = 0; bucket < counts_.size(); ++bucket) {
    total += static_cast<double>(counts_[bucket]);
    const std::string bound = bucket < bounds.size() ? fmt::format("{}", bounds[bucket]) : "+Inf";
    out.sample(fmt::format(R"({}_bucket{{le="{}"}})", name, bound), total);
  }
  out.sample(fmt::format("{}_sum", name), seconds_);
  out.sample(fmt::format("{}_count", name), total);
}

}  // namespace labyrinth
