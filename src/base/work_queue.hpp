#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>

namespace labyrinth {

/// Jobs that wait for a thread, the oldest first.
template <class Job>
class WorkQueue {
 public:
  void push(Job job) {
    const std::lock_guard lock(mutex_);
    waiting_.push_back(std::move(job));
    wake_.notify_one();
  }

  /// Waits for a job. Gives nothing once the queue is closed, even if some are left.
  std::optional<Job> take() {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, [this] { return closed_ || !waiting_.empty(); });
    if (closed_) return std::nullopt;
    std::optional job(std::move(waiting_.front()));
    waiting_.pop_front();
    return job;
  }

  void close() {
    const std::lock_guard lock(mutex_);
    closed_ = true;
    wake_.notify_all();
  }

  size_t size() const {
    const std::lock_guard lock(mutex_);
    return waiting_.size();
  }

 private:
  mutable std::mutex mutex_;
  std::condition_variable wake_;
  std::deque<Job> waiting_;
  bool closed_ = false;
};

}  // namespace labyrinth
