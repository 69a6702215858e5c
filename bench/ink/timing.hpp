#pragma once

#include <algorithm>
#include <chrono>
#include <vector>

namespace labyrinth::ink {

/// The median time of `work`, in milliseconds.
template <class Work>
double median_ms(int repeats, Work work) {
  std::vector<double> times;
  for (int run = 0; run < repeats; ++run) {
    const auto start = std::chrono::steady_clock::now();
    work();
    const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
    times.push_back(time.count());
  }
  std::ranges::sort(times);
  return times[times.size() / 2];
}

/// Prints how long each kind of endless loop runs before the sandbox stops it.
void time_runaways();

}  // namespace labyrinth::ink
