#include "server/rate_limits.hpp"

#include <algorithm>
#include <utility>

namespace labyrinth {

using namespace std::chrono_literals;

Result<> RateLimit::take(const std::string& key, Instant now) {
  if (!enforced_) return {};
  Instant& full = full_at(key);
  const Instant later = std::max(full, now) + rate_.interval;
  const auto wait = later - now - rate_.burst * rate_.interval;
  if (wait > 0ms) {
    ++refusals_;
    return fail("rate_limited", "Too many {}. Try again in {}.", rate_.of_what,
                in_words(std::chrono::ceil<std::chrono::seconds>(wait)));
  }
  full = later;
  return {};
}

void RateLimit::give_back(const std::string& key) {
  if (enforced_) full_at(key) -= rate_.interval;
}

Instant& RateLimit::full_at(const std::string& key) {
  if (const auto found = recent_.find(key); found != recent_.end()) return found->second;
  const auto known = older_.extract(key);
  if (recent_.size() >= max_keys_ / 2) older_ = std::exchange(recent_, {});
  return recent_[key] = known ? known.mapped() : Instant{};
}

// A held key repeats about 30 times a second, and a whole classroom may share one address.
RateLimits::RateLimits(bool enforced)
    : requests({2000, 2ms, "requests from your address"}, enforced),
      commands({100, 25ms, "commands"}, enforced),
      pictures({30, 250ms, "pictures"}, enforced),
      records({100, 100ms, "records asked for"}, enforced),
      journals({30, 2s, "journals"}, enforced),
      sign_ups({300, 10s, "sign-ups from your address"}, enforced),
      failed_logins({300, 2s, "failed sign-ins from your address"}, enforced),
      password_tries({20, 15s, "passwords tried for that name"}, enforced) {}

uint64_t RateLimits::refusals() const {
  return requests.refusals() + commands.refusals() + pictures.refusals() + records.refusals() +
         journals.refusals() + sign_ups.refusals() + failed_logins.refusals() +
         password_tries.refusals();
}

}  // namespace labyrinth
