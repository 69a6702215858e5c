#include "cli/script.hpp"

#include <gmock/gmock.h>

#include <sstream>

#include "base/json.hpp"
#include "base/text.hpp"
#include "cli/script_line.hpp"
#include "host/world.hpp"
#include "store/scratch.hpp"

namespace labyrinth {
namespace {

using testing::HasSubstr;

class ScriptTest : public testing::Test {
 protected:
  ScriptTest() {
    scratch.write("deck/venues/room.json", R"({"name": "Attic", "default": true})");
    scratch.write("deck/props/oar.json", R"({"name": "oar"})");
  }

  /// Plays on the same world each time, opened afresh.
  std::vector<Value> play(const std::string& script) {
    Diagnostics ignored;
    const auto world =
        World::open(
            {.world = scratch / "test.world", .distribution = "blank", .decks = {scratch / "deck"}},
            ignored)
            .value();
    std::istringstream in(script);
    std::ostringstream out;
    status = play_script(world->engine(), in, "test", out, err);
    const auto written = out.str();
    std::vector<Value> replies;
    for (const auto line : split(trim(written), '\n')) replies.push_back(parse_json(line).value());
    return replies;
  }

  Scratch scratch;
  std::ostringstream err;
  int status = -1;
};

TEST_F(ScriptTest, PlaysLinesAsEditorsSaveThem) {
  const auto replies = play(
      "\xEF\xBB\xBF# A note\r\n\r\nAda: me\r\n  ADA :me\n"
      R"({"as": "Zoë", "verb": "me"})");
  ASSERT_EQ(replies.size(), 3U);
  EXPECT_EQ(replies[0]["data"]["name"].text(), "Ada");
  EXPECT_EQ(replies[1]["data"]["name"].text(), "Ada");
  EXPECT_EQ(replies[2]["data"]["name"].text(), "Zoë");
  EXPECT_EQ(status, 0);
}

TEST_F(ScriptTest, OnlyTheHostModeratesAndARefusalIsNoFault) {
  const auto replies = play("Ada: grant Ada oar\nhost: grant Ada oar\n");
  EXPECT_EQ(replies.at(0)["ok"], Value(false));
  EXPECT_EQ(replies.at(1)["ok"], Value(true));
  EXPECT_EQ(status, 0);
}

TEST_F(ScriptTest, WaitingMovesAClockThatIsKept) {
  EXPECT_EQ(play("@wait 10m").at(0)["data"]["clock"], Value(600'000));
  EXPECT_EQ(play("@wait 1s").at(0)["data"]["clock"], Value(601'000));
}

TEST_F(ScriptTest, ABadLineIsAnsweredAndPlayGoesOn) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"look", "NAME: command"},
      {": look", "NAME: command"},
      {"@sleep 1s", "no directive"},
      {"@wait", "takes a time"},
      {"@wait -5m", "takes a time"},
      {"{\"as\": ", "not valid JSON"},
      {R"({"line": "look"})", "needs \"as\""},
      {R"({"as": "Ada"})", "either \"line\""},
      {"Ada: say \xC3", "not valid UTF-8"},
      {std::string(200, 'n') + ": look", "name"},
      {"Ada: say " + std::string(max_script_line_bytes, 'a'), "over the limit"}};
  std::string script;
  for (const auto& each : cases) script += each.first + '\n';
  const auto replies = play(script + "Ada: look");

  ASSERT_EQ(replies.size(), cases.size() + 1);
  for (size_t at = 0; at < cases.size(); ++at) {
    EXPECT_THAT(replies[at]["error"]["message"].text(), HasSubstr(cases[at].second));
    EXPECT_THAT(err.str(), HasSubstr(fmt::format("test:{}: ", at + 1)));
  }
  EXPECT_EQ(replies.back()["ok"], Value(true));
  EXPECT_EQ(status, 1);
}

}  // namespace
}  // namespace labyrinth
