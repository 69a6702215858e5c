#pragma once

#include <functional>
#include <memory>

#include "base/time.hpp"

namespace labyrinth::net {

/// A scheduled action. Destroying the handle cancels it, even from inside the action.
class [[nodiscard]] Timer {
 public:
  struct State;

  Timer() = default;
  explicit Timer(std::shared_ptr<State> state) : state_(std::move(state)) {}
  Timer(Timer&&) noexcept = default;
  Timer& operator=(Timer&& other) noexcept;
  ~Timer() { cancel(); }

  void cancel();

  /// Lets the action go on without a handle, for as long as the loop lives.
  void detach() { state_.reset(); }

 private:
  std::shared_ptr<State> state_;
};

/// Runs every callback of its timers, servers and sockets on the one thread that calls `run`.
/// Only `post` and `stop` may be called from another. It must outlive all that was made on it.
class EventLoop {
 public:
  struct Core;

  EventLoop();
  ~EventLoop();

  /// Returns after `stop`, and may then be called again. What a callback throws comes out here.
  void run();

  /// Ends the present `run`, or the next if none is under way.
  void stop();

  /// Calls `action` soon. The posts of any one thread keep their order.
  void post(std::function<void()> action);

  Timer after(Duration delay, std::function<void()> action);

  /// Keeps to the beat, but skips the beats that a busy loop has missed.
  Timer every(Duration period, std::function<void()> action);

  /// Calls `action` at each SIGINT or SIGTERM, which then no longer end the process.
  void on_interrupt(std::function<void()> action);

  /// For the rest of this library.
  Core& core() { return *core_; }

 private:
  std::unique_ptr<Core> core_;
};

}  // namespace labyrinth::net
