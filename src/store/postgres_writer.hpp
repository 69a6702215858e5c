#pragma once

#include "store/postgres_link.hpp"

namespace labyrinth::postgres {

/// Names the advisory lock under which a world is made and changed. It spells "Labyrint".
inline constexpr int64_t world_lock = 0x4C61627972696E74;

/// Commits to a world that other nodes write too. A commit is one statement, which takes the
/// world's lock, checks all that the batch read, and applies it.
class Writer {
 public:
  /// How long a commit waits for a server that has gone, such as for a restart.
  static constexpr Duration patience = std::chrono::seconds(15);

  explicit Writer(std::string url);

  /// Throws if the batch failed. It has then changed nothing, unless the server went away while it
  /// was under way and stayed away.
  CommitResult commit(const Batch& batch);

  /// For making a world inside a transaction.
  Link& link() { return link_; }

 private:
  Rows run_patiently(std::string_view sql, const std::vector<Parameter>& parameters);

  Link link_;
  int64_t id_;
  int64_t attempts_ = 0;
  int conflicts_in_a_row_ = 0;
  Time stored_clock_{};
};

}  // namespace labyrinth::postgres
