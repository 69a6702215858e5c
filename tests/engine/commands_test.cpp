#include <gmock/gmock.h>

#include "base/json.hpp"
#include "engine/toy_game.hpp"

namespace labyrinth::toy {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Commands : testing::Test {
  std::string score() { return send(engine, ada, "score").text.back(); }
  std::string complaint(std::string line) {
    return send(engine, ada, std::move(line)).error.value().message;
  }

  BrittleStore store;
  Engine engine{setting(), store};
  AgentId ada = join(engine, "ada");
};

TEST_F(Commands, LinesAndArgumentsAreOneThing) {
  EXPECT_TRUE(send(engine, ada, "  /PLOP \"big jar\" 7 ").ok);
  auto command =
      command_from(parse_json(R"({"verb":"add","args":{"jar":"big jar","size":"8"}})").value())
          .value();
  command.agent = ada;
  EXPECT_TRUE(engine.submit_now(command).ok);
  edit(engine, [](Transaction& tx) { EXPECT_EQ(tx.count(Marble::by_jar, "big jar", 9), 2U); });
  EXPECT_EQ(action("", Add{"big jar", 7}).line, "add \"big jar\" 7");
}

TEST_F(Commands, MistakesAreExplained) {
  EXPECT_THAT(complaint("scroe"), HasSubstr("Did you mean \"score\"?"));
  EXPECT_THAT(complaint("add"), HasSubstr("The jar is missing. Try: add JAR [SIZE]"));
  EXPECT_THAT(complaint("add a lots"), HasSubstr("should be a whole number"));
  EXPECT_THAT(complaint("add a 99999999999"), HasSubstr("should be from"));
  EXPECT_THAT(complaint("score now"), HasSubstr("needs nothing after it"));
  EXPECT_THAT(complaint("add \xFF"), HasSubstr("UTF-8"));
  EXPECT_THAT(complaint("add " + std::string(201, 'x')), HasSubstr("limit"));
  EXPECT_EQ(send(engine, ada, "ring 1").error->code, "unknown_verb");
  EXPECT_EQ(score(), "0");
}

TEST_F(Commands, ARefusalOrABugChangesNothing) {
  for (int marble = 0; marble < 3; ++marble) send(engine, ada, "add a");
  const int commits = store.commits;
  EXPECT_EQ(send(engine, ada, "add a").error->code, "full");
  EXPECT_EQ(send(engine, ada, "add b 13").error->code, "internal");
  EXPECT_EQ(score(), "3");
  EXPECT_EQ(store.commits, commits);
}

TEST_F(Commands, ARequestIdAppliesOnceEvenAfterARestart) {
  const auto first = to_json(send(engine, ada, "add a", "r1"));
  for (int look = 0; look < 40; ++look) send(engine, ada, "score", std::to_string(look));
  Engine restarted(setting(), store);
  EXPECT_EQ(to_json(send(restarted, ada, "add a", "r1")), first);
  EXPECT_EQ(send(restarted, ada, "score").text.back(), "1");
  EXPECT_NE(to_json(send(restarted, join(restarted, "bo"), "add a", "r1")), first);
}

TEST_F(Commands, SixteenRequestsAreRememberedForFifteenMinutes) {
  const auto add = [&](int number) {
    send(engine, ada, fmt::format("add j{}", number), std::to_string(number));
  };
  for (int number = 0; number < 17; ++number) add(number);
  add(1);
  EXPECT_EQ(score(), "17");
  add(0);
  EXPECT_EQ(score(), "18");
  engine.advance_to(std::chrono::minutes(16));
  add(16);
  EXPECT_EQ(score(), "19");
}

TEST_F(Commands, TimersFireAtTheirOwnTimeAndHeadTheNextReply) {
  edit(engine, [&](Transaction& tx) { schedule(tx, ada, Duration(50), ada, Ring{2}); });
  EXPECT_TRUE(engine.advance_to(Time(200)));
  EXPECT_THAT(send(engine, ada, "score").text, ElementsAre("Rang at 50.", "Rang at 150.", "0"));

  Engine restarted(setting(), store);
  EXPECT_EQ(restarted.now(), Time(200));
  restarted.advance_to(Time(9000));
  EXPECT_THAT(send(restarted, ada, "score").text, ElementsAre("Rang at 250.", "0"));
}

TEST_F(Commands, ATimerThatFailsIsPutOffAndBlocksNoOther) {
  const AgentId late("late");
  edit(engine, [&](Transaction& tx) {
    schedule(tx, late, Duration(1), late, Ring{});
    schedule(tx, ada, Duration(2), ada, Ring{});
  });
  EXPECT_TRUE(engine.advance_to(Time(5)));
  EXPECT_EQ(send(engine, ada, "score").text.front(), "Rang at 2.");
  join(engine, late);
  engine.advance_to(std::chrono::hours(1));
  EXPECT_THAT(send(engine, late, "score").text.front(), HasSubstr("Rang"));
}

}  // namespace
}  // namespace labyrinth::toy
