#include <fmt/core.h>

#include <random>
#include <sstream>

#include "ink/runtime/json.hpp"
#include "ink/runtime/spelling.hpp"
#include "ink_runtime/scripts.hpp"

namespace labyrinth::ink {
namespace {

/// At its first choice it holds something of every kind that a state can.
constexpr std::string_view busy_script = R"(LIST Kit = (rope), lamp
VAR name = "Ada"
VAR none = (lamp)
VAR way = -> home
~ temp luck = 1.5
~ none = Kit - rope
-> cave(luck) ->
{luck} {name} {Kit} {LIST_ALL(none)} {cave} {TURNS_SINCE(-> side)} {RANDOM(1, 1000)}
-> way
== cave(ref odds)
~ name = name + RANDOM(1, 1000)
<- side
* [Dig # hard]
  ~ odds = odds * 2
  ->->
== side
* Leave -> END
== home
Home.
-> END
)";

std::shared_ptr<const Story> with_root(std::string_view root) {
  return load_json(fmt::format(R"({{"inkVersion":21,"root":{}}})", root)).value_or(nullptr);
}

std::string json_refusal(std::string_view json) {
  const auto story = load_json(json);
  return story ? "loaded" : story.error().message;
}

void play_some_turns(Runner& runner) {
  for (int turn = 0; turn < 4 && !runner.ended(); ++turn) {
    runner.run();
    ASSERT_TRUE(Runner::load(runner.story(), runner.save()));
    ASSERT_TRUE(runner.ended() || runner.choose(runner.choices().size() - 1));
  }
}

TEST(InkJson, KeepsFloatsEscapesAndSourceLines) {
  const auto story = story_of("{3.0 / 2} {1.05} \"é\\\\\"\n\n{1 / 0}");
  EXPECT_EQ(text_of(Runner(load_json(to_pinned(*story)).value()).run()),
            "1.5 1.05 \"é\\\"\nstory.ink:3: A whole number was divided by zero.");
  EXPECT_THAT(text_of(Runner(load_json(to_json(*story)).value()).run()), HasSubstr("(At 0."));
}

TEST(InkJson, ReadsTagsFromBeforeTheyWereDynamic) {
  Runner runner(with_root(R"([{"#":"old"},"^Hi","\n","done",null])"));
  EXPECT_THAT(runner.run().lines, ElementsAre(Line{"Hi", {"old"}}));
}

TEST(InkJson, SaysWhyItRefuses) {
  EXPECT_THAT(json_refusal("{"), HasSubstr("not valid JSON"));
  EXPECT_THAT(json_refusal(std::string(100'000, '[')), HasSubstr("nested more than"));
  EXPECT_THAT(json_refusal(std::string(max_json_bytes + 1, ' ')), HasSubstr("larger than"));
  EXPECT_THAT(json_refusal(R"({"inkVersion":22})"), HasSubstr("inkVersion is 22"));
  EXPECT_THAT(json_refusal(R"({"inkVersion":21})"), HasSubstr("\"root\" should be an array"));
  EXPECT_THAT(json_refusal(R"({"inkVersion":21,"root":["fly",null]})"), HasSubstr("\"fly\""));
  EXPECT_THAT(json_refusal(R"({"inkVersion":21,"root":[{"->":"k"},null]})"),
              HasSubstr("\"k\" leads nowhere"));
  EXPECT_THAT(json_refusal(R"({"inkVersion":21,"root":[{"list":{"A.b":1}},null]})"),
              HasSubstr("No LIST defines \"A.b\""));
}

TEST(InkJson, InstructionsInAnyOrderAreSafeAndLeaveALoadableState) {
  std::vector<std::string> objects;
  constexpr std::string_view plain = R"json(
      "^a" "^\t" "\n" 2 0.5 "ev",1,2,3 {"list":{"L.a":1}} {"->":"k"} {"f()":"k"} {"->t->":"k"}
      {"^->":"k"} {"^var":"t"} {"temp=":"t"} {"temp=":"t","re":true} {"VAR?":"t"} {"VAR=":"g"}
      {"VAR?":"g"} {"*":"k"} {"*":"k","flg":8} "thread",{"->":"k"})json";
  std::istringstream words{std::string(plain)};
  for (std::string word; words >> word;) objects.push_back(word);
  const size_t plain_count = objects.size();
  for (auto kind = static_cast<int>(Kind::begin_eval); kind < static_cast<int>(Kind::block_end);
       ++kind) {
    if (static_cast<Kind>(kind) == Kind::thread) continue;
    objects.push_back(fmt::format("\"{}\"", spelling(static_cast<Kind>(kind))));
  }
  for (uint32_t seed = 0; seed < 1000; ++seed) {
    std::mt19937 dice(seed);
    const auto some = [&] {
      std::string text;
      // The first kinds, which need no operands, come more often so that stories get further.
      for (int count = 0; count < 12; ++count) {
        text += objects[dice() % (dice() % 3 == 0 ? objects.size() : plain_count)] + ",";
      }
      return text;
    };
    const std::string knot = some();
    const auto json = R"({"inkVersion":21,"listDefs":{"L":{"a":1}},"root":["ev",1,2,3,)" + some() +
                      R"({"k":[)" + knot + R"({"#f":3}]}]})";
    SCOPED_TRACE(json);
    Runner runner(load_json(json).value(), 1, {.steps = 2000});
    play_some_turns(runner);
  }
}

TEST(InkState, ComesBackWhole) {
  const auto story = story_of(busy_script);
  Runner original(story, 7);
  original.run();
  Runner loaded = Runner::load(load_json(to_pinned(*story)).value(), original.save()).value();
  EXPECT_THAT(loaded.choices(), ElementsAre(Choice{"Leave", {}}, Choice{"Dig", {"hard"}}));
  ASSERT_TRUE(original.choose(1) && loaded.choose(1));
  const std::string text = text_of(loaded.run());
  EXPECT_THAT(text, testing::MatchesRegex("3 Ada[0-9]+ rope rope, lamp 1 1 [0-9]+\nHome.\n"));
  EXPECT_EQ(text, text_of(original.run()));
}

TEST(InkState, RefusesAnotherStoryANewerReleaseAndEveryTruncation) {
  const auto story = story_of(busy_script);
  Runner runner(story);
  runner.run();
  std::string saved = runner.save();
  EXPECT_THAT(Runner::load(story_of("Other"), saved).error().message, HasSubstr("another story"));
  for (size_t size = 0; size < saved.size(); ++size) {
    EXPECT_FALSE(Runner::load(story, saved.substr(0, size))) << size;
  }
  EXPECT_FALSE(Runner::load(story, saved + '\0'));
  ++saved[0];
  EXPECT_THAT(Runner::load(story, saved).error().message, HasSubstr("newer release"));
}

TEST(InkState, AnyChangedByteIsRefusedOrSafe) {
  const auto story = story_of(busy_script);
  Runner runner(story);
  runner.run();
  const std::string saved = runner.save();
  int refused = 0;
  for (size_t index = 0; index < saved.size(); ++index) {
    for (const int value : {0, 1, 2, 3, 4, 5, 6, 7, 9, 10, 40, 127, 255}) {
      std::string changed = saved;
      changed[index] = static_cast<char>(value);
      auto loaded = Runner::load(story, changed, {.steps = 2000});
      if (loaded) play_some_turns(*loaded);
      refused += loaded ? 0 : 1;
    }
  }
  EXPECT_GT(refused, 0);
}

// Worlds hold stories and states like these. Add a pair for each new version; never edit one.
TEST(InkState, Version1StillLoads) {
  constexpr std::string_view pinned =
      R"j({"inkVersion":21,"root":[["ev",1.5,"/ev",{"temp=":"luck"},"ev",{"VAR?":"Kit"},{"VAR?)j"
      R"j(":"rope"},"-","/ev",{"VAR=":"none","re":true},"ev",{"^var":"luck","ci":-1},"/ev",{"-)j"
      R"j(>t->":"cave"},"ev",{"VAR?":"luck"},"out","/ev","^ ","ev",{"VAR?":"name"},"out","/ev")j"
      R"j(,"^ ","ev",{"VAR?":"Kit"},"out","/ev","^ ","ev",{"VAR?":"none"},"LIST_ALL","out","/e)j"
      R"j(v","^ ","ev",{"CNT?":"cave"},"out","/ev","^ ","ev",{"^->":"side"},"turns","out","/ev)j"
      R"j(","^ ","ev",1,1000,"rnd","out","/ev","\n",{"->":"way","var":true},["done",{"#n":"g-0)j"
      R"j("}],null],"done",{"cave":[{"temp=":"odds"},["ev",{"VAR?":"name"},1,1000,"rnd","+","/)j"
      R"j(ev",{"VAR=":"name","re":true},"\n","thread",{"->":"side"},"ev","str","^Dig ","#","^h)j"
      R"j(ard","/#","/str","/ev",{"*":".^.c-0","flg":20},{"c-0":["\n","ev",{"VAR?":"odds"},2,")j"
      R"j(*","/ev",{"temp=":"odds","re":true},"ev","void","/ev","->->",{"#f":5}]}],{"#f":1}],")j"
      R"j(side":[[["ev",{"^->":"side.0.0.$r1"},{"temp=":"$r"},"str",{"->":".^.s"},[{"#n":"$r1")j"
      R"j(}],"/str","/ev",{"*":".^.^.c-0","flg":18},{"s":["^Leave ",{"->":"$r","var":true},nul)j"
      R"j(l]}],{"c-0":["ev",{"^->":"side.0.c-0.$r2"},"/ev",{"temp=":"$r"},{"->":".^.^.0.s"},[{)j"
      R"j("#n":"$r2"}],"end","\n",{"#f":5}]}],{"#f":2}],"home":["^Home.","\n","end",{"#f":3}],)j"
      R"j("global decl":["ev",{"list":{"Kit.rope":1}},{"VAR=":"Kit"},"str","^Ada","/str",{"VAR)j"
      R"j(=":"name"},{"list":{"Kit.lamp":2}},{"VAR=":"none"},{"^->":"home"},{"VAR=":"way"},"/e)j"
      R"j(v","end",null]}],"listDefs":{"Kit":{"rope":1,"lamp":2}},"source":{"files":["story.in)j"
      R"j(k"],"lines":[1,0,0,1,0,18,4,0,5,6,0,6,4,0,7,39,0,8,1,0,9,3,0,0,3,0,10,9,0,11,2,0,12,)j"
      R"j(11,0,13,6,0,14,4,0,15,2,0,16,22,0,17,1,0,18,2,0,19,1,0,20,2,0,0,2,0,1,4,0,2,2,0,3,2,)j"
      R"j(0,4,2,0,0]}})j";
  constexpr uint8_t saved[] = {
      1,   128, 246, 242, 195, 8,   7,   233, 207, 20, 0,  1,   60, 1,   1,  84,  1,   4,
      9,   0,   1,   0,   7,   0,   6,   65,  100, 97, 56, 57,  56, 10,  0,  1,   0,   4,
      97,  0,   0,   1,   0,   0,   0,   0,   2,   95, 87, 2,   0,  0,   0,  4,   15,  1,
      3,   5,   3,   128, 128, 128, 254, 3,   61,  6,  0,  89,  4,  92,  5,  76,  101, 97,
      118, 101, 0,   82,  63,  2,   0,   0,   0,   4,  15, 1,   2,  5,   3,  128, 128, 128,
      254, 3,   61,  6,   0,   3,   68,  105, 103, 1,  4,  104, 97, 114, 100};
  Runner runner =
      Runner::load(load_json(pinned).value(), std::string(std::begin(saved), std::end(saved)))
          .value();
  ASSERT_TRUE(runner.choose(1));
  EXPECT_EQ(text_of(runner.run()), "3 Ada898 rope rope, lamp 1 1 456\nHome.\n");
}

}  // namespace
}  // namespace labyrinth::ink
