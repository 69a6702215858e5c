#include "server/chore.hpp"

#include <condition_variable>
#include <mutex>

namespace labyrinth {

Chore::Chore(net::EventLoop& loop, Duration pause, std::function<Report()> work)
    : thread_([&loop, pause, work = std::move(work),
               lifeline = std::weak_ptr(lifeline_)](const std::stop_token& stop) {
        std::mutex mutex;
        std::condition_variable_any wake;
        std::unique_lock lock(mutex);
        while (!stop.stop_requested()) {
          if (Report report = work()) {
            loop.post([lifeline, report = std::move(report)] {
              if (!lifeline.expired()) report();
            });
          }
          wake.wait_for(lock, stop, pause, [] { return false; });
        }
      }) {}

}  // namespace labyrinth
