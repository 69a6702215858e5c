#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <span>
#include <string>
#include <string_view>

extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t max_size);

namespace labyrinth::fuzz {

inline std::string_view as_text(const uint8_t* data, size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

/// Makes libFuzzer keep the input as a failure unless `holds`.
inline void require(bool holds, std::string_view what) {
  if (holds) return;
  std::fprintf(stderr, "This should hold: %.*s\n", static_cast<int>(what.size()), what.data());
  std::abort();
}

/// A mutator that now and then starts again from one of `examples`. It suits formats that a
/// program writes, whose seed files would go stale.
inline size_t mutate_from(std::span<const std::string> examples, uint8_t* data, size_t size,
                          size_t max_size, unsigned seed) {
  constexpr unsigned period = 16;
  const std::string& example = examples[seed / period % examples.size()];
  if (seed % period == 0 && example.size() <= max_size) {
    std::ranges::copy(example, data);
    size = example.size();
  }
  return LLVMFuzzerMutate(data, size, max_size);
}

}  // namespace labyrinth::fuzz
