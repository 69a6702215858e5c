#pragma once

#include <atomic>
#include <filesystem>

#include "base/result.hpp"
#include "server/chore.hpp"
#include "server/metrics.hpp"

namespace labyrinth {

struct BackupPlan {
  std::filesystem::path folder;
  Duration every = std::chrono::hours(24);
  size_t kept = 7;
};

/// Keeps the latest few copies of a world in a folder. One is due when the newest there is old
/// enough, so restarts neither skip nor repeat any.
class Backups {
 public:
  using Copy = std::function<Result<>(const std::filesystem::path& to)>;

  /// Makes the folder, and fails if it cannot be written.
  static Result<> prepare(const BackupPlan& plan);

  /// The files' names start with `stem`, and no others are ever deleted. `copy` is called on
  /// another thread, and only while `enabled`.
  Backups(net::EventLoop& loop, BackupPlan plan, std::string stem, Copy copy, bool enabled);

  void enable(bool enabled) { enabled_ = enabled; }
  void write_metrics(MetricsText& out) const;

 private:
  using WallTime = std::chrono::sys_seconds;

  void back_up_if_due();
  std::vector<WallTime> times_on_disk() const;
  std::filesystem::path path_at(WallTime time) const;
  void prune() const;

  BackupPlan plan_;
  std::string stem_;
  Copy copy_;
  WallTime next_try_;
  std::atomic<bool> enabled_;
  std::atomic<int64_t> newest_ = 0;  ///< In seconds since 1970.
  std::atomic<uint64_t> failures_ = 0;
  Chore chore_;
};

}  // namespace labyrinth
