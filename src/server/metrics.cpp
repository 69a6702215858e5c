#include "server/metrics.hpp"

#include <fmt/core.h>
#include <sys/resource.h>

#include <algorithm>
#include <ctime>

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

void write_process_metrics(MetricsText& out) {
  const auto write_time = [&](std::string_view name, std::string_view help, clockid_t clock) {
    timespec time{};
    ::clock_gettime(clock, &time);
    out.heading(name, "counter", help);
    out.sample(name, static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9);
  };
  write_time("cpu_seconds_total", "Processor time of all threads.", CLOCK_PROCESS_CPUTIME_ID);
  write_time("game_cpu_seconds_total", "Of the thread that runs commands.",
             CLOCK_THREAD_CPUTIME_ID);
  rusage usage{};
  ::getrusage(RUSAGE_SELF, &usage);
  out.gauge("peak_memory_bytes", "The most that has been resident.",
            static_cast<double>(usage.ru_maxrss) * 1024);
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
