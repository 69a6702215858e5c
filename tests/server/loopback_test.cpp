#include "load/loopback.hpp"

#include <gtest/gtest.h>

namespace labyrinth::load {
namespace {

TEST(LoadGenerator, TakesOnlyAddressesOfThisMachine) {
  EXPECT_EQ(loopback_url("http://localhost:7777/").value(), "http://127.0.0.1:7777");
  EXPECT_EQ(loopback_url("[::1]:80").value(), "http://[::1]:80");
  for (const char* url : {"http://192.0.2.1:80", "http://127.0.0.1.example.org:80", "127.0.0.1",
                          "http://127.0.0.1:80@example.org", "http://0.0.0.0:80", ""}) {
    EXPECT_FALSE(loopback_url(url)) << url;
  }
}

}  // namespace
}  // namespace labyrinth::load
