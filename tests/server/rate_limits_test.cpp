#include "server/rate_limits.hpp"

#include <gtest/gtest.h>

namespace labyrinth {
namespace {

using namespace std::chrono_literals;

constexpr Rate three_then_one_a_minute{3, 1min, "knocks"};
constexpr Instant noon = Instant{} + 12h;

int takes_allowed(RateLimit& limit, const std::string& key, Instant now) {
  int allowed = 0;
  while (allowed < 1000 && limit.take(key, now)) ++allowed;
  return allowed;
}

TEST(RateLimit, AllowsABurstAndThenOneAnInterval) {
  RateLimit limit(three_then_one_a_minute, true);
  EXPECT_EQ(takes_allowed(limit, "a", noon), 3);
  EXPECT_EQ(takes_allowed(limit, "a", noon + 59s), 0);
  EXPECT_EQ(takes_allowed(limit, "a", noon + 60s), 1);
  EXPECT_EQ(takes_allowed(limit, "a", noon + 5h), 3);
  EXPECT_EQ(takes_allowed(limit, "b", noon), 3);
}

TEST(RateLimit, SaysHowLongToWait) {
  RateLimit limit(three_then_one_a_minute, true);
  takes_allowed(limit, "a", noon);
  EXPECT_EQ(limit.take("a", noon + 30s).error().message,
            "Too many knocks. Try again in 30 seconds.");
}

TEST(RateLimit, WhatIsGivenBackCanBeTakenAgain) {
  RateLimit limit(three_then_one_a_minute, true);
  takes_allowed(limit, "a", noon);
  limit.give_back("a");
  EXPECT_EQ(takes_allowed(limit, "a", noon), 1);
}

TEST(RateLimit, CanBeOff) {
  RateLimit limit(three_then_one_a_minute, false);
  EXPECT_EQ(takes_allowed(limit, "a", noon), 1000);
}

TEST(RateLimit, ForgetsIdleKeysButNotOneInUse) {
  RateLimit limit(three_then_one_a_minute, true, 10);
  takes_allowed(limit, "busy", noon);
  for (int stranger = 0; stranger < 100; ++stranger) {
    EXPECT_TRUE(limit.take(std::to_string(stranger), noon));
    EXPECT_FALSE(limit.take("busy", noon));
    EXPECT_LE(limit.keys(), 10U);
  }
}

TEST(RateLimits, AHeldKeyIsNeverRefused) {
  RateLimits limits(true);
  for (Duration held{}; held < 5min; held += 30ms) {
    ASSERT_TRUE(limits.commands.take("a", noon + held));
  }
}

}  // namespace
}  // namespace labyrinth
