#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <string>

namespace labyrinth {

/// Writes Prometheus's text format. Every name gets the prefix `labyrinth_`.
class MetricsText {
 public:
  void counter(std::string_view name, std::string_view help, uint64_t value);
  void gauge(std::string_view name, std::string_view help, double value);

  void heading(std::string_view name, std::string_view type, std::string_view help);
  void sample(std::string_view name_and_labels, double value);

  const std::string& text() const { return text_; }

 private:
  std::string text_;
};

/// The processor time and memory that this process has used.
void write_process_metrics(MetricsText& out);

class LatencyHistogram {
 public:
  void add(std::chrono::duration<double> latency);
  void write(MetricsText& out, std::string_view name, std::string_view help) const;

 private:
  static constexpr std::array bounds{0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0};

  std::array<uint64_t, bounds.size() + 1> counts_{};
  double seconds_ = 0;
};

}  // namespace labyrinth
