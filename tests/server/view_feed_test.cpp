#include "server/view_feed.hpp"

#include <gtest/gtest.h>

#include "base/json.hpp"

namespace labyrinth {
namespace {

ViewParts parts(std::string_view json) {
  return ViewParts(parse_json(json).value());
}

TEST(ViewFeed, NumbersOnlyWhatItSends) {
  ViewFeed feed;
  EXPECT_EQ(feed.snapshot(parts(R"({"a":1})")), R"({"type":"snapshot","seq":1,"view":{"a":1}})");
  EXPECT_EQ(feed.delta(parts(R"({"a":1})"), ViewScope::whole), std::nullopt);
  EXPECT_EQ(feed.delta(parts(R"({"b":2})"), ViewScope::whole),
            R"({"type":"delta","seq":2,"patch":{"b":2,"a":null}})");
}

TEST(ViewFeed, SurroundingsLeaveOtherPartsAlone) {
  ViewFeed feed;
  feed.snapshot(parts(R"({"agents":{"x":1,"y":2},"sheet":{"coins":3}})"));
  EXPECT_EQ(feed.delta(parts(R"({"agents":{"x":1},"props":{}})"), ViewScope::surroundings),
            R"({"type":"delta","seq":2,"patch":{"agents":{"y":null},"props":{}}})");
  EXPECT_EQ(
      feed.delta(parts(R"({"agents":{"x":1},"sheet":{"coins":3},"props":{}})"), ViewScope::whole),
      std::nullopt);
}

}  // namespace
}  // namespace labyrinth
