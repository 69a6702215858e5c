#include "game/society/masks.hpp"
#include "game/society/parish.hpp"
#include "game/society/repute.hpp"

namespace labyrinth::society {
namespace {

/// All that Cy is sent when one of two dozing agents speaks, with the alias taken out.
std::string seen_by_cy(std::string_view speaker, std::string_view verb) {
  Parish world;
  world.wait(1h);
  world.send("cy", "look");
  world.notices.clear();
  const std::string alias(world.data(speaker, fmt::format("{} Boo.", verb))["alias"].text());
  std::string seen = to_json(world.view("cy"));
  for (const auto& notice : world.notices) seen += to_json(notice);
  for (const auto* line : {"look", "company", "inspect ada", "inspect bo", "world", "standings"})
    seen += to_json(world.send("cy", line));
  EXPECT_THAT(seen, HasSubstr(alias + " says, “Boo.”"));
  for (size_t at = 0; (at = seen.find(alias)) != std::string::npos;) seen.erase(at, alias.size());
  return seen;
}

TEST(Masks, WhatOthersAreSentIsTheSameWhoeverSpoke) {
  for (const auto* verb : {"echo", "ghost"})
    EXPECT_EQ(seen_by_cy("ada", verb), seen_by_cy("bo", verb)) << verb;
}

TEST(Masks, AGhostCanBeHeardWhereItsOwnerIsNot) {
  Parish world;
  world.move("ada", "chapel");
  EXPECT_EQ(world.code("ada", "haunt barn"), "unknown_venue");
  world.play("ada", {"haunt green", "echo Look behind you."});
  EXPECT_THAT(world.text("bo", "look"), HasSubstr("Eliza says, “Look behind you.”"));
  world.play("ada", {"haunt", "echo Never mind."});
  EXPECT_THAT(world.text("bo", "look"), Not(HasSubstr("Never mind")));
}

TEST(Masks, TheSpeakerIsOnRecordForAWeek) {
  Parish world;
  const std::string ghost(world.data("bo", "me")["ghost"].text());
  world.play("bo", {"ghost One.\nEliza says, two."});
  EXPECT_EQ(world.code("bo", "ghost " + std::string(501, 'o')), "too_long");
  const auto speakers = [&] {
    std::vector<std::string> found;
    arrange(world.engine(), [&](Transaction& tx) {
      found.clear();
      for (const auto* line : masked_lines(tx, ghost, 10))
        found.push_back(name_of(tx, line->speaker) + ": " + line->words);
    });
    return found;
  };
  world.restart();
  EXPECT_THAT(speakers(), ElementsAre("bo: One. Eliza says, two."));
  world.wait(std::chrono::days(7));
  EXPECT_THAT(speakers(), IsEmpty());
}

TEST(Masks, OnlyAModeratorUnmasksAndMutingTheSpeakerGivesNothingAway) {
  Parish world;
  world.play("ada", {"mute bo"});
  world.play("bo", {"echo Turnips."});
  EXPECT_THAT(world.text("ada", "look"), HasSubstr("Eliza says, “Turnips.”"));
  EXPECT_EQ(world.code("ada", "unmask Eliza"), "forbidden");
  EXPECT_THAT(to_json(world.send("host", "unmask Eliza")),
              testing::AllOf(HasSubstr("bo"), HasSubstr("Turnips.")));
}

TEST(Masks, GoWithTheAccountAsDoItsVotesAndItsSeat) {
  Parish world({}, {{"guild_fee", "0"}});
  world.play("bo", {"echo Turnips.", "up ada", "found Roots", "enlist cy", "party ada", "duel cy"});
  world.play("cy", {"enrol", "down bo", "accept"});
  world.play("bo", {"forget confirm"});
  world.wait(1h);
  EXPECT_THAT(to_json(world.send("host", "unmask Eliza")), Not(HasSubstr("Turnips.")));
  EXPECT_EQ(world.karma("ada"), 0);
  EXPECT_EQ(world.send("cy", "guild roots").fields.front().value, "cy");
  EXPECT_EQ(world.send("cy", "world").fields.back().value, "ada: 0, cy: 0, host: 0");
}

DeckFiles with_a_glutton(std::string_view ink) {
  return {{"daemons/d.json", R"({"name": "Pig", "temperament": "greedy"})"},
          {"temperaments/t.json",
           R"({"name": "greedy", "favours": "eat", "on": {"overruled": "Mine."}})"},
          {"scenes/s.json", scene_json("pie", ink, R"("repeat": true)")}};
}

int times_overruled(std::string_view ink, Duration between) {
  Parish world(with_a_glutton(ink), {{"daemon_answers", "100"}});
  int overruled = 0;
  for (int round = 0; round < 10; ++round) {
    world.wait(between);
    world.play("ada", {"browse"});
    const std::string text = world.text("ada", "choose 1");
    EXPECT_EQ(text.contains("Munch."), text.contains("Pig, your daemon: Mine."));
    overruled += text.contains("Munch.");
  }
  return overruled;
}

TEST(Daemons, AnswerForTheirHostsNowAndThenAndNeverWhereItCouldKill) {
  const std::string pie = "* [Walk on]\nOn.\n* [Eat the pie]\nMunch.\n";
  EXPECT_GT(times_overruled(pie, 20min), 3);
  EXPECT_EQ(times_overruled(pie, 1min), 0);
  EXPECT_EQ(times_overruled("VAR state = \"\"\n" + pie + "~ state = \"de\" + \"ath\"", 20min), 0);
  EXPECT_EQ(times_overruled(pie + "~ summon(\"wolf\")", 20min), 0);
}

TEST(Impressions, AStrangerRemarksOnThisLifesBodyAndOnlyAtFirst) {
  Parish world(DeckFiles{{"impressions/i.json", R"j([
    {"name": "tall", "when": "seems(lanky)", "lines": "looks up."},
    {"name": "other", "when": "not seems(lanky)", "lines": "looks across."}])j"}});
  int remarks = 0;
  for (int number = 0; number < 40; ++number) {
    const auto name = fmt::format("k{}", number);
    const bool lanky = world.data(name, "me")["look"].text().contains("lanky");
    const std::string text = world.text(name, "talk pym");
    EXPECT_THAT(text, Not(HasSubstr(lanky ? "looks across" : "looks up")));
    remarks += text.contains("Mr Pym looks");
    EXPECT_THAT(world.text(name, "talk pym"), Not(HasSubstr("Mr Pym looks")));
  }
  EXPECT_GT(remarks, 5);
}

TEST(Daemons, DoNotRemarkOnTheSameThingTwiceInABreath) {
  Parish world(with_a_glutton("Pie."));
  const auto remarks_on_two_deeds = [&] {
    arrange(world.engine(), [](Transaction& tx) {
      for (int deed = 0; deed < 2; ++deed) note_deed(tx, id_named(tx, "ada"), "overruled");
    });
    return std::ranges::count(world.send("ada", "look").text, "Pig, your daemon: Mine.");
  };
  EXPECT_EQ(remarks_on_two_deeds(), 1);
  world.wait(5min);
  EXPECT_EQ(remarks_on_two_deeds(), 1);
}

}  // namespace
}  // namespace labyrinth::society
