#include "game/cycle/galthea.hpp"
#include "game/quests/search.hpp"

namespace labyrinth {
namespace {

std::string chore_json(std::string_view name) {
  return fmt::format(
      R"json({{"name": "{}", "key": "a peg", "content": "VAR giver = \"\"\nVAR note = \"\"\n{{giver}} asks.\n~ onward(\"kept\", 0)\n~ onward(\"twice\", 0)\n-> END\n== back\nIt was {{note}}.\n~ onward(\"\", 0)\n-> END",
          "steps": [{{"at": "giver", "knot": "back", "text": "See {{giver}} in {{town}}."}}]}})json",
      name);
}

/// Six people of one faction, whose chains have two links, the second barred.
DeckFiles parish(size_t chores) {
  std::vector<std::string> locals;
  for (const char* name : {"Ann", "Bea", "Cy", "Dot", "Eve", "Flo"})
    locals.push_back(fmt::format(R"({{"name": "{}", "faction": "guild"}})", name));
  std::vector<std::string> errands(chores);
  for (size_t chore = 0; chore < chores; ++chore)
    errands[chore] = chore_json(fmt::format("Chore {}", chore));
  return {{"locals/locals.json", '[' + join(locals, ",") + ']'},
          {"errands/errands.json", '[' + join(errands, ",") + ']'},
          {"lore/lore.json", R"({"name": "Handshake"})"},
          {"props/props.json",
           R"json({"name": "manual", "browsable": false, "on_use": "~ teach(\"handshake\")"})json"},
          {"factions/factions.json",
           R"json({"name": "Guild", "bar": "Members only.", "secret": "handshake",
             "welcome": "Ah, the handshake.", "reactions": [{"when": "life == 1", "say": "New, are you?"}]})json"},
          {"legends/legend.json", R"json({"name": "The Shed", "clues": ["Warm.", "Try the shed."],
             "place": "The Shed", "venue": "edge", "content": "There he is.\n~ find_tristan()"})json"}};
}

struct Parish : Galthea {
  explicit Parish(size_t chores = 4)
      : Galthea(stormy_decks(parish(chores)), "1",
                {{"fewest_clues", "2"}, {"most_clues", "2"}, {"murder", "open"}}) {}

  /// Pursues the search until a reply has these words, and gives all that was said.
  std::string pursue_until(std::string_view words) {
    std::string said;
    for (int press = 0; press < 30 && !said.contains(words); ++press) {
      const Reply reply = send("ada", "pursue tristan");
      said += text_of(reply.ok ? reply : press_first(reply)) + '\n';
    }
    EXPECT_THAT(said, HasSubstr(words));
    return said;
  }

  Reply press_first(const Reply& reply) { return press("ada", reply.actions.at(0)); }

  searching::Search search() {
    searching::Search found;
    with([&](Transaction& tx) { found = searching::search_of(tx, account_named(tx, "ada")->id); });
    return found;
  }
};

TEST(Search, EachKeyOpensTheNextLinkAndABarWantsATrial) {
  Parish world;
  EXPECT_THAT(world.text("ada", "quests"), HasSubstr("ask after Tristan"));
  const std::string first = world.pursue_until("Warm.");
  EXPECT_THAT(first, HasSubstr("New, are you?"));
  EXPECT_THAT(first, HasSubstr("It was kept.")) << "a scene moves its errand on only once";
  world.restart();
  EXPECT_THAT(world.text("ada", "quests"), HasSubstr("Take a peg to"));
  world.pursue_until("Members only.");
  EXPECT_EQ(world.search().sides.size(), 1U);
  EXPECT_THAT(world.pursue_until("There he is."), HasSubstr("Try the shed."));
  EXPECT_EQ(world.time_left(), std::chrono::days(29));
  EXPECT_THAT(world.text("ada", "journal deeds"), HasSubstr("I found Tristan"));
  EXPECT_EQ(world.data("ada", "quests")["search"]["found"], Value(true));
}

TEST(Search, KnowingAFactionsSecretOpensItsBar) {
  Parish world;
  world.send("ada", "look");
  world.play("host", {"grant ada manual"});
  world.play("ada", {"use manual"});
  EXPECT_THAT(world.pursue_until("Ah, the handshake."), Not(HasSubstr("Members only.")));
}

TEST(Search, TristansPlaceCannotBeReachedWithoutTheClues) {
  Parish world;
  world.pursue_until("Warm.");
  EXPECT_EQ(world.code("ada", "trek The Shed"), "unknown_place");
  EXPECT_THAT(world.text("ada", "ink {find_tristan()}"), Not(HasSubstr("bought")));
  EXPECT_FALSE(world.search().found);
}

TEST(Search, AKillingBreaksTheChainAndTheJournalSaysSo) {
  Parish world;
  world.pursue_until("Warm.");
  const CardId victim = world.search().chain.at(1).giver;
  std::string town;
  world.with([&](Transaction& tx) { town = searching::county_of(tx).home_of(victim)->name; });
  for (int attempt = 0; attempt < 20 && world.search().slain.empty(); ++attempt) {
    world.send("ada", "trek " + town);
    world.send("ada", "murder " + victim.text);
  }
  ASSERT_THAT(world.search().slain, ElementsAre(victim));
  EXPECT_THAT(world.text("ada", "journal"), HasSubstr("The trail to Tristan is broken"));
  EXPECT_THAT(world.text("ada", "journal deeds"), HasSubstr("I killed " + capitalize(victim.text)));
  EXPECT_THAT(world.text("ada", "quests"), HasSubstr("afresh"));
  EXPECT_EQ(world.data("ada", "factions")["favour"]["guild"], Value(-3));
  world.pursue_until("There he is.");
}

TEST(Search, BeginsAgainInTheNextCycle) {
  Parish world;
  world.pursue_until("Warm.");
  world.turn();
  EXPECT_TRUE(world.search().chain.empty());
  world.pursue_until("There he is.");
}

TEST(Errands, RepeatingOneFiftyTimesSoonPaysNothing) {
  Parish world(1);
  world.play("ada", {"pursue tristan"});
  std::vector<int64_t> coins;
  int64_t favour = 0;
  for (int time = 0; time < 50; ++time) {
    world.play("ada", {"volunteer"});
    const Value done = world.data("ada", "pursue chore-0")["errand_done"];
    coins.push_back(*done["coins"].as<int64_t>());
    favour += *done["favour"].as<int64_t>();
  }
  std::vector<int64_t> expected{12, 6, 3, 1};
  expected.resize(50);
  EXPECT_EQ(coins, expected);
  EXPECT_EQ(world.data("ada", "me")["coins"], Value(22));
  EXPECT_EQ(favour, 2);
  EXPECT_EQ(world.data("ada", "journal deeds")["entries"].size(), 2U);
}

TEST(Errands, AFaultyCardIsExplained) {
  const std::string problems =
      problems_of({{"errands/bad.json", R"({"name": "Bad", "content": "Hi.",
      "steps": [{"at": "site", "knot": "nowhere", "text": "See {givr}."}]})"}});
  EXPECT_THAT(problems, HasSubstr("nothing fills {givr}. Did you mean \"giver\"?"));
  EXPECT_THAT(problems, HasSubstr("must say where the step is taken, with {site}"));
  EXPECT_THAT(problems, HasSubstr("no knot \"nowhere\""));
  EXPECT_THAT(problems, HasSubstr("the last step is with"));
}

TEST(Legends, OneThatAPlayerWroteComesTrueAndSetsTheCluesAndTheEnding) {
  Parish world(2);
  world.play("bo", {"propose legend The Allotment | clues: Try the beans. | place: The Allotment | "
                    "venue: home | content: He is up to his knees in beans."});
  world.play("host", {"approve \"The Allotment\""});
  world.turn();
  const std::string said = world.pursue_until("up to his knees in beans");
  EXPECT_THAT(said, HasSubstr("Try the beans."));
  EXPECT_THAT(said, Not(HasSubstr("Try the shed.")));
}

}  // namespace
}  // namespace labyrinth
