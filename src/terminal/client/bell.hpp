#pragma once

#include <unistd.h>

#include <cerrno>
#include <cstdint>
#include <system_error>

namespace labyrinth::terminal {

/// Owns an eventfd or a timerfd that does not block.
class Bell {
 public:
  explicit Bell(int descriptor) : descriptor_(descriptor) {
    if (descriptor < 0) throw std::system_error(errno, std::generic_category());
  }
  Bell(const Bell&) = delete;
  ~Bell() { ::close(descriptor_); }

  int descriptor() const { return descriptor_; }

  /// Safe in a signal handler.
  void ring() const {
    const uint64_t once = 1;
    [[maybe_unused]] const auto written = ::write(descriptor_, &once, sizeof once);
  }

  /// Says whether it was ringing.
  bool silence() const {
    uint64_t rings = 0;
    return ::read(descriptor_, &rings, sizeof rings) > 0;
  }

 private:
  int descriptor_;
};

}  // namespace labyrinth::terminal
