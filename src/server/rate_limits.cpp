#include "server/rate_limits.hpp"

#include <arpa/inet.h>

#include <algorithm>
#include <array>
#include <span>

#include "base/text.hpp"

namespace labyrinth {
namespace {

using namespace std::chrono_literals;

/// Nothing if `address` is not one.
std::optional<std::string> network_of(const std::string& address) {
  std::array<char, INET6_ADDRSTRLEN> text{};
  in6_addr bytes{};
  if (inet_pton(AF_INET, address.c_str(), &bytes) == 1) return address;
  if (inet_pton(AF_INET6, address.c_str(), &bytes) != 1) return std::nullopt;
  if (IN6_IS_ADDR_V4MAPPED(&bytes)) {
    return inet_ntop(AF_INET, &bytes.s6_addr[12], text.data(), text.size());
  }
  if (!IN6_IS_ADDR_LOOPBACK(&bytes)) std::ranges::fill(std::span(bytes.s6_addr).subspan(8), 0);
  return inet_ntop(AF_INET6, &bytes, text.data(), text.size());
}

std::string last_forwarded(const net::Request& request) {
  std::string last;
  for (const auto& [name, value] : request.headers) {
    if (fold(name) == "x-forwarded-for") last = trim(value.substr(value.rfind(',') + 1));
  }
  return last;
}

}  // namespace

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
    : commands({100, 25ms, "commands"}, enforced),
      pictures({30, 250ms, "pictures"}, enforced),
      records({100, 100ms, "records asked for"}, enforced),
      sign_ups({300, 10s, "sign-ups from your address"}, enforced),
      failed_logins({300, 2s, "failed sign-ins from your address"}, enforced),
      password_tries({20, 15s, "passwords tried for that name"}, enforced) {}

uint64_t RateLimits::refusals() const {
  return commands.refusals() + pictures.refusals() + records.refusals() + sign_ups.refusals() +
         failed_logins.refusals() + password_tries.refusals();
}

std::string client_address(const net::Request& request, bool proxied) {
  std::string peer = network_of(request.peer).value_or(request.peer);
  const bool local = peer.starts_with("127.") || peer == "::1";
  return proxied && local ? network_of(last_forwarded(request)).value_or(peer) : peer;
}

}  // namespace labyrinth
