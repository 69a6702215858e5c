#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <string>
#include <utility>

namespace labyrinth::ink {

/// Ends the story. It is thrown inside the runtime and never leaves it.
struct Fault {
  std::string message;
  std::string hint;
};

template <class... Args>
[[noreturn, gnu::cold]] void fault(fmt::format_string<Args...> message, Args&&... args) {
  throw Fault{fmt::format(message, std::forward<Args>(args)...), ""};
}

/// Counts the work of a turn. A step is one plain instruction, or what takes about as long.
class Meter {
 public:
  /// While one lives, work still counts but throws nothing: a Fault must not cross the host's code.
  class Pause {
   public:
    explicit Pause(Meter& meter) : meter_(meter), limit_(std::exchange(meter.limit_, UINT64_MAX)) {}
    Pause(const Pause&) = delete;
    Pause& operator=(const Pause&) = delete;
    ~Pause() { meter_.limit_ = limit_; }

   private:
    Meter& meter_;
    uint64_t limit_;
  };

  void start(uint64_t limit) {
    used_ = 0;
    limit_ = limit;
  }

  void charge(uint64_t steps) {
    used_ += steps;
    if (used_ > limit_) run_away();
  }

  /// For bytes that are copied or compared in bulk.
  void charge_copy(uint64_t bytes) { charge(1 + bytes / 32); }

  /// For bytes or small records that are looked at one by one.
  void charge_scan(uint64_t count) { charge(count / 2); }

  uint64_t used() const { return used_; }

 private:
  [[noreturn, gnu::cold, gnu::noinline]] void run_away() const {
    throw Fault{fmt::format("The story ran for more than {} steps without a choice.", limit_),
                "Look for a loop that never ends."};
  }

  uint64_t used_ = 0;
  uint64_t limit_ = UINT64_MAX;
};

}  // namespace labyrinth::ink
