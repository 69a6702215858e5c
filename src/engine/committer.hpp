#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

#include "engine/engine.hpp"

namespace labyrinth {

/// Commits an engine's groups on a thread of its own. While one group is on its way to the disk
/// the next gathers, so a busy world shares each sync among many commands.
class Committer {
 public:
  /// Runs a function on the game thread, later; called from either thread.
  using Post = std::function<void(std::function<void()>)>;

  Committer(Engine& engine, Store& store, Post post);
  Committer(const Committer&) = delete;

  /// On the game thread: waits until all work is durable and answered.
  ~Committer();

  /// On the game thread, with how long the store took over a group.
  std::function<void(std::chrono::duration<double>)> on_committed;

 private:
  void post_step();
  void step();
  void commit_batches();

  Engine& engine_;
  Store& store_;
  Post post_;
  std::shared_ptr<Committer*> lifeline_;  ///< Lets a step posted before the end do nothing.

  std::mutex mutex_;
  std::condition_variable wake_;
  std::optional<Batch> batch_;
  std::optional<CommitResult> result_;
  std::chrono::duration<double> took_{};
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace labyrinth
