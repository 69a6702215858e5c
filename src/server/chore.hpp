#pragma once

#include <functional>
#include <thread>

#include "net/event_loop.hpp"

namespace labyrinth {

/// Slow work, done again and again on a thread of its own. Destroying it waits for the work in
/// hand.
class Chore {
 public:
  /// What to do with the outcome, on the loop. It is dropped if the chore has gone by then.
  using Report = std::function<void()>;

  Chore(net::EventLoop& loop, Duration pause, std::function<Report()> work);
  Chore(const Chore&) = delete;

 private:
  std::shared_ptr<bool> lifeline_ = std::make_shared<bool>();
  std::jthread thread_;
};

}  // namespace labyrinth
