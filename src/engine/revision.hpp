#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace labyrinth {

/// That something is as it was when it was read. An empty one never holds.
struct Proof {
  uint32_t line = 0;
  uint32_t stamp = 0;

  auto operator<=>(const Proof&) const = default;
};

/// A line for each revision that has been asked for a proof. The lines are side by side, so that
/// checking many proofs fetches little memory.
class Ledger {
 public:
  bool holds(Proof proof) const { return stamps_[proof.line] == proof.stamp; }

 private:
  friend class Revision;

  /// Odd while no proof holds. One comes round again only after two billion changes, long after
  /// whatever held the first has left the cache.
  std::vector<uint32_t> stamps_{1};
  std::vector<uint32_t> free_lines_;
};

/// The present state of a cached record or partition, for what has been derived from it.
class Revision {
 public:
  explicit Revision(Ledger& ledger) : ledger_(ledger) {}
  Revision(Revision&& other) noexcept
      : ledger_(other.ledger_), line_(std::exchange(other.line_, 0)) {}

  ~Revision() {
    end();
    if (line_ != 0) ledger_.free_lines_.push_back(line_);
  }

  /// Not while an edit is under way.
  Proof proof() {
    if (line_ == 0) take_line();
    return {line_, ledger_.stamps_[line_]};
  }

  /// While an edit is under way, which may yet change nothing.
  void suspend() { ledger_.stamps_[line_] |= 1; }

  void resume() {
    if (line_ != 0) ledger_.stamps_[line_] &= ~1U;
  }

  void end() {
    if (line_ != 0) ledger_.stamps_[line_] = (ledger_.stamps_[line_] | 1) + 1;
  }

 private:
  void take_line() {
    if (ledger_.free_lines_.empty()) {
      line_ = static_cast<uint32_t>(ledger_.stamps_.size());
      ledger_.stamps_.push_back(0);
    } else {
      line_ = ledger_.free_lines_.back();
      ledger_.free_lines_.pop_back();
    }
  }

  Ledger& ledger_;
  uint32_t line_ = 0;
};

}  // namespace labyrinth
