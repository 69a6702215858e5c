#pragma once

#include <memory>

namespace labyrinth {

/// True for as long as something that was read is as it was.
using Proof = std::shared_ptr<const bool>;

/// The present state of a cached record or partition, for what has been derived from it.
class Revision {
 public:
  Revision() = default;
  Revision(Revision&&) = default;
  ~Revision() { end(); }

  Proof proof() {
    if (!holds_) holds_ = std::make_shared<bool>(true);
    return holds_;
  }

  /// While an edit is under way, which may yet change nothing.
  void suspend() { set(false); }
  void resume() { set(true); }

  void end() {
    set(false);
    holds_.reset();
  }

 private:
  void set(bool holds) {
    if (holds_) *holds_ = holds;
  }

  std::shared_ptr<bool> holds_;
};

}  // namespace labyrinth
