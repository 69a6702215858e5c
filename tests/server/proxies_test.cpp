#include "server/proxies.hpp"

#include <gtest/gtest.h>

namespace labyrinth {
namespace {

TrustedProxies trusting(const std::vector<std::string>& networks) {
  return TrustedProxies::parse(networks).value();
}

std::string address_of(std::string peer, std::string forwarded,
                       const std::vector<std::string>& networks = {}) {
  return trusting(networks).client_address(
      {.headers = {{"x-forwarded-for", std::move(forwarded)}}, .peer = std::move(peer)});
}

TEST(Proxies, OnlyATrustedOneIsBelievedAndOnlyForItsOwnEntry) {
  const std::vector<std::string> local{"127.0.0.0/8", "::1"};
  EXPECT_EQ(address_of("127.0.0.1", "192.0.2.1, 192.0.2.2", local), "192.0.2.2");
  EXPECT_EQ(address_of("::1", "192.0.2.1", local), "192.0.2.1");
  EXPECT_EQ(address_of("127.0.0.1", "192.0.2.1"), "127.0.0.1");
  EXPECT_EQ(address_of("192.0.2.9", "192.0.2.1", local), "192.0.2.9");
  EXPECT_EQ(address_of("127.0.0.1", "unknown", local), "127.0.0.1");
}

TEST(Proxies, AChainIsFollowedToTheFirstStranger) {
  EXPECT_EQ(address_of("10.0.0.1", "192.0.2.1, 10.0.2.1, 10.0.1.255", {"10.0.0.0/23"}), "10.0.2.1");
}

TEST(Proxies, AnIpv6NetworkCountsAsOneAddress) {
  EXPECT_EQ(address_of("2001:db8:1:2:3:4:5:6", ""), "2001:db8:1:2::");
  EXPECT_EQ(address_of("::ffff:192.0.2.1", ""), "192.0.2.1");
}

TEST(Proxies, NothingThatMayHaveComeThroughOneIsLocal) {
  EXPECT_TRUE(trusting({}).is_local({.peer = "127.0.0.1"}));
  EXPECT_FALSE(trusting({}).is_local({.peer = "192.0.2.1"}));
  EXPECT_FALSE(trusting({"127.0.0.1"}).is_local({.peer = "127.0.0.1"}));
  EXPECT_FALSE(
      trusting({}).is_local({.headers = {{"X-Forwarded-For", "192.0.2.1"}}, .peer = "::1"}));
}

TEST(Proxies, AMalformedNetworkIsRefused) {
  for (const std::string bad :
       {"", "10", "nginx", "10.0.0.0/33", "10.0.0.0/", "::1/129", "10.0.0.0/8x"}) {
    EXPECT_FALSE(TrustedProxies::parse(std::vector{bad})) << bad;
  }
}

}  // namespace
}  // namespace labyrinth
