#pragma once

#include <chrono>
#include <string>
#include <unordered_map>

#include "base/result.hpp"
#include "base/time.hpp"

namespace labyrinth {

using Instant = std::chrono::steady_clock::time_point;

inline Instant steady_now() {
  return std::chrono::steady_clock::now();
}

/// So many at once, and then one in each `interval`.
struct Rate {
  int burst = 0;
  Duration interval{};
  std::string_view of_what;
};

/// A token bucket for each key. Beyond `max_keys` it forgets the keys that were longest unused.
class RateLimit {
 public:
  RateLimit(Rate rate, bool enforced, size_t max_keys = 100'000)
      : rate_(rate), enforced_(enforced), max_keys_(max_keys) {}

  /// The error's code is `rate_limited`.
  Result<> take(const std::string& key, Instant now = steady_now());

  /// Undoes a `take`.
  void give_back(const std::string& key);

  bool is_enforced() const { return enforced_; }
  Duration interval() const { return rate_.interval; }
  size_t keys() const { return recent_.size() + older_.size(); }
  uint64_t refusals() const { return refusals_; }

 private:
  Instant& full_at(const std::string& key);

  Rate rate_;
  bool enforced_;
  size_t max_keys_;
  uint64_t refusals_ = 0;
  std::unordered_map<std::string, Instant> recent_;
  std::unordered_map<std::string, Instant> older_;
};

struct RateLimits {
  explicit RateLimits(bool enforced);

  uint64_t refusals() const;

  RateLimit requests;        ///< By address: to any route, and for a stream.
  RateLimit commands;        ///< By account.
  RateLimit pictures;        ///< By account.
  RateLimit records;         ///< By address.
  RateLimit journals;        ///< By address.
  RateLimit sign_ups;        ///< By address.
  RateLimit failed_logins;   ///< By address.
  RateLimit password_tries;  ///< By address and name, so that no stranger can lock a player out.
};

}  // namespace labyrinth
