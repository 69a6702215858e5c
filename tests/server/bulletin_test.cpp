#include "server/bulletin.hpp"

#include <gtest/gtest.h>

namespace labyrinth {
namespace {

TEST(Bulletins, ArriveWholeOrNotAtAll) {
  const Digest secret = hash_of("ours");
  const NodeBulletin sent{
      .node = "a",
      .number = 7,
      .clock = Time(99),
      .changes = {.records = {{"prop", "oar"}}},
      .news = {.notices = {{.text = "Hello", .channel = "cellar", .except = AgentId("ada")}},
               .stirred = {"cellar"}}};
  std::string message = seal_bulletin(sent, secret);

  const auto heard = open_bulletin(message, secret).value();
  EXPECT_EQ(heard.clock, sent.clock);
  EXPECT_EQ(heard.changes.records, sent.changes.records);
  EXPECT_EQ(heard.news.stirred, sent.news.stirred);
  EXPECT_EQ(heard.news.notices.at(0).channel, "cellar");
  EXPECT_EQ(heard.news.notices.at(0).except, AgentId("ada"));

  EXPECT_FALSE(open_bulletin(message, hash_of("theirs")));
  EXPECT_FALSE(open_bulletin("", secret));
  message.back() ^= 1;
  EXPECT_FALSE(open_bulletin(message, secret));
}

}  // namespace
}  // namespace labyrinth
