#include "server/greeting.hpp"

#include <gmock/gmock.h>

namespace labyrinth {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

TEST(Greeting, OnLoopbackSaysHowToLetFriendsIn) {
  EXPECT_THAT(to_string(Greeting{.bound = "127.0.0.1:7777"}),
              AllOf(StartsWith("Labyrinth is open at http://127.0.0.1:7777\n"),
                    HasSubstr("Only this machine"), HasSubstr("--listen 0.0.0.0:7777"),
                    Not(HasSubstr("Warning"))));
}

TEST(Greeting, OnEveryAddressGivesOneThatABrowserOpens) {
  EXPECT_THAT(to_string(Greeting{.bound = "0.0.0.0:80", .loopback = false}),
              AllOf(HasSubstr("at http://127.0.0.1:80\n"), HasSubstr("nothing is encrypted")));
}

TEST(Greeting, LinksThroughThePublicUrl) {
  EXPECT_THAT(to_string(Greeting{.bound = "127.0.0.1:7777",
                                 .public_url = "https://example.org",
                                 .claim_link = "/#claim=1",
                                 .seeded = true}),
              AllOf(HasSubstr("https://example.org/#claim=1\n"), HasSubstr("--seed")));
}

TEST(PublicUrl, IsTheRootOfASite) {
  EXPECT_EQ(tidy_public_url("https://example.org:8443/").value(), "https://example.org:8443");
  for (const char* url : {"example.org", "https://", "https://example.org/game", "ftp://a"}) {
    EXPECT_FALSE(tidy_public_url(url)) << url;
  }
}

}  // namespace
}  // namespace labyrinth
