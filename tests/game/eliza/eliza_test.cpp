#include "game/eliza/commissions.hpp"
#include "game/eliza/desk.hpp"
#include "game/eliza/fragment_cards.hpp"
#include "game/scenes/scene_card.hpp"
#include "game/support/test_world.hpp"
#include "game/workshop/vetting.hpp"
#include "ink/tools/walk.hpp"
#include "support/long_run.hpp"

namespace labyrinth::eliza {
namespace {

using namespace std::chrono_literals;

DeckFiles her_deck() {
  DeckFiles files = Deck::read(LABYRINTH_SOURCE_DIR "/decks/eliza").value().files();
  files.erase("deck.toml");
  return files;
}

const Rules generous{{"pace", "0"}, {"eliza_requests", "100"}};

template <class Task>
void inside(TestWorld& world, Task task) {
  EXPECT_TRUE(world.engine()
                  .run_now([&](Transaction& tx) {
                    task(tx);
                    return Reply{};
                  })
                  .ok);
}

size_t written(TestWorld& world, Form form) {
  size_t count = 0;
  inside(world, [&](Transaction& tx) { count = her_writings(tx, form).size(); });
  return count;
}

/// Presses the first button until the story ends, and gives all its text.
std::string play_out(TestWorld& world, std::string_view name, std::string line) {
  Reply reply = world.send(name, std::move(line));
  EXPECT_TRUE(reply.ok) << text_of(reply);
  std::string text = text_of(reply);
  for (int turn = 0; turn < 10 && reply.data["scene"]["ended"] == Value(false); ++turn) {
    reply = world.press(name, reply.actions.at(0));
    text += '\n' + text_of(reply);
  }
  EXPECT_EQ(reply.data["scene"]["ended"], Value(true));
  return text;
}

std::string ask_for(TestWorld& world, std::string_view name, const std::string& wish) {
  const Reply reply = world.send(name, "eliza " + wish);
  EXPECT_TRUE(reply.ok) << text_of(reply);
  return std::string(reply.data["id"].text());
}

double share_of(TestWorld& world, std::string_view theme) {
  constexpr int drafts = 600;
  int count = 0;
  inside(world, [&](Transaction& tx) {
    for (int at = 0; at < drafts; ++at) count += stitch(tx, {})->recipe.theme.text == theme;
  });
  return 1.0 * count / drafts;
}

TEST(ElizaOdds, HerScenesDifferAndAllCompileAndEnd) {
  const int scenes = is_long_run() ? 1000 : 100;
  TestWorld world(shipped_decks(), generous);
  ask_for(world, "Ann", "a place");
  std::set<std::string> texts;
  std::set<std::vector<CardId>> patterns;
  inside(world, [&](Transaction& tx) {
    EXPECT_GE(tx.cards().all<FragmentCard>().size(), 60U);
    const CardId venue = her_writings(tx, Form::venue).at(0)->id;
    for (int at = 0; at < scenes; ++at) {
      const Stitched draft = stitch(tx, {.venue = venue}).value();
      const auto vetted = workshop::vet_card(tx, {eliza_id, "scene", draft.card});
      ASSERT_TRUE(vetted.problems.empty()) << vetted.problems[0].message << to_json(draft.card);
      const auto& story = static_cast<const SceneCard&>(*vetted.card).content.story;
      EXPECT_EQ(ink::walk(story, {.walks = 10, .seed = at}).ended, 10) << to_json(draft.card);
      texts.emplace(draft.card["content"].text());
      patterns.insert(draft.recipe.fragments);
    }
  });
  fmt::print("Of {} scenes, {} differ, and {} in their fragments.\n", scenes, texts.size(),
             patterns.size());
  EXPECT_GE(std::ssize(texts), scenes * 9 / 10);
}

TEST(ElizaOdds, HerVenuesAndPropsKeepToTheLimits) {
  TestWorld world(shipped_decks());
  inside(world, [](Transaction& tx) {
    for (int at = 0; at < 120; ++at) {
      const Form form = at % 2 == 0 ? Form::venue : Form::prop;
      const Value card = stitch(tx, {.form = form, .venue = CardId("The Pit")})->card;
      const auto vetted = workshop::vet_card(tx, {eliza_id, at % 2 == 0 ? "venue" : "prop", card});
      EXPECT_TRUE(vetted.problems.empty()) << vetted.problems[0].message << to_json(card);
    }
  });
}

// They ask for no theme, finish every story, applaud those of one theme and say nothing of the
// rest.
TEST(ElizaOdds, VotersWhoFavourAThemeDoubleItsShare) {
  TestWorld world(her_deck(), generous);
  const double before = share_of(world, "sea");
  for (int round = 0; round < 40; ++round) {
    const std::string id = ask_for(world, "Ann", "story");
    bool is_favoured = false;
    inside(world, [&](Transaction& tx) {
      is_favoured = tx.get<Composition>(id).recipe.theme.text == "sea";
    });
    for (const auto* voter : {"Ann", "Bob", "Cy"}) {
      play_out(world, voter, "hear " + id);
      if (is_favoured) {
        EXPECT_EQ(world.code(voter, "applaud"), "ok");
      }
    }
  }
  const double after = share_of(world, "sea");
  fmt::print("The favoured theme's share went from {:.3} to {:.3}.\n", before, after);
  EXPECT_GE(after, 2 * before);
}

TEST(Eliza, TakesRequestsAndSignsHerWork) {
  TestWorld world(her_deck(), {{"pace", "0"}});
  const std::string story = play_out(world, "Ann", "hear " + ask_for(world, "Ann", "about crabs"));
  EXPECT_THAT(story, HasSubstr("Penned by Eliza."));
  EXPECT_THAT(story, HasSubstr("a crab in a captain's hat"));
  EXPECT_THAT(world.text("Ann", "visit " + ask_for(world, "Ann", "a place with a boathouse")),
              HasSubstr("Penned by Eliza."));
  EXPECT_EQ(world.data("Ann", "browse")["found"].text(), "scene");
  world.send("Ann", "leave");
  const std::string prop = ask_for(world, "Ann", "a thing for gardens");
  EXPECT_THAT(world.carried("Ann"), testing::Contains(prop));
  EXPECT_EQ(world.code("Ann", "use " + prop), "ok");
  EXPECT_EQ(world.code("Ann", "eliza story"), "eliza_busy");
  world.wait(24h);
  EXPECT_THAT(world.text("Ann", "eliza a story about taxes"), HasSubstr("nothing on that"));
}

TEST(Eliza, FillsAGapUnaskedAndThenLeavesItAlone) {
  TestWorld world(her_deck(), generous);
  for (int round = 0; round < 2; ++round) {
    EXPECT_EQ(world.data("Ann", "browse")["found"].text(), "nothing");
    world.wait(20min);
    EXPECT_THAT(play_out(world, "Ann", "browse"), HasSubstr("Penned by Eliza."));
  }
  world.send("Ann", "browse");
  world.wait(24h);
  EXPECT_EQ(written(world, Form::scene), 2U);
  for (int round = 0; round < 3; ++round) {
    world.wait(7 * 24h);
    world.send("Ann", "browse");
    world.wait(20min);
    play_out(world, "Ann", "browse");
  }
  EXPECT_EQ(written(world, Form::venue), 1U);
}

TEST(Eliza, ObeysTheHostsRules) {
  TestWorld off(her_deck(), {{"pen", "off"}});
  EXPECT_EQ(off.code("Ann", "eliza story"), "eliza_off");
  TestWorld reviewed(her_deck(), {{"pen", "review"}});
  const std::string id = ask_for(reviewed, "Ann", "story");
  EXPECT_EQ(reviewed.code("Ann", "hear " + id), "unknown_card");
  EXPECT_EQ(reviewed.code("host", "approve " + id), "ok");
  play_out(reviewed, "Ann", "hear " + id);
  TestWorld small(her_deck(), {{"eliza_quota", "2"}});
  for (int round = 0; round < 3; ++round) ask_for(small, "Ann", "story");
  EXPECT_EQ(written(small, Form::scene), 2U);
}

TEST(Eliza, LearnsFromLeavingAndTearsUpWhatIsHeckled) {
  TestWorld world(her_deck(), generous);
  const std::string id = ask_for(world, "Ann", "a story about the sea");
  EXPECT_EQ(world.code("Ann", "heckle " + id), "unknown_card");
  world.send("Di", "hear " + id);
  world.send("Di", "leave");
  EXPECT_EQ(world.data("Di", "eliza")["themes"].at(7)["id"].text(), "sea");
  for (const auto* critic : {"Ann", "Bob", "Cy"}) {
    EXPECT_EQ(written(world, Form::scene), 1U);
    play_out(world, critic, "hear " + id);
    EXPECT_EQ(world.code(critic, "heckle"), "ok");
    EXPECT_NE(world.code(critic, "heckle " + id), "ok");
  }
  EXPECT_EQ(written(world, Form::scene), 0U);
}

TEST(Eliza, BorrowsFromPublishedCardsAndGivesThemBack) {
  TestWorld world(her_deck(), generous);
  world.send("Bob", "pen venue The Zebra Shed");
  const auto quotations = [&] {
    std::vector<std::string> ids;
    inside(world, [&](Transaction& tx) {
      ids.clear();
      for (const Writing* each : her_writings(tx, Form::scene)) {
        if (to_json(each->latest().fields).contains("the Zebra Shed")) ids.push_back(each->id.text);
      }
    });
    return ids;
  };
  for (int round = 0; round < 60 && quotations().empty(); ++round) ask_for(world, "Ann", "story");
  ASSERT_EQ(quotations().size(), 1U);
  EXPECT_EQ(world.code("Cy", "hear " + quotations()[0]), "ok");
  EXPECT_EQ(world.code("host", "hide The Zebra Shed"), "ok");
  EXPECT_EQ(world.code("Ann", "hear " + quotations()[0]), "unknown_card");
  world.send("Bob", "forget confirm");
  world.wait(1min);
  EXPECT_THAT(quotations(), IsEmpty());
  EXPECT_THAT(world.text("Cy", "look"), HasSubstr("taken back the story"));
}

TEST(Eliza, StitchesIfNoServerBringsTheModelsAnswer) {
  TestWorld world(her_deck(), {{"eliza_model", "any"}});
  EXPECT_THAT(world.text("Ann", "eliza a story about crabs"), HasSubstr("Let me think"));
  EXPECT_EQ(world.code("Ann", "eliza story"), "eliza_busy");
  std::optional<ModelPrompt> prompt;
  inside(world, [&](Transaction& tx) { prompt = take_commission(tx); });
  world.wait(30s);
  EXPECT_THAT(world.text("Ann", "look"), HasSubstr("Eliza blots the page"));
  inside(world, [&](Transaction& tx) {
    deliver_commission(tx, prompt.value(), R"({"name": "Late", "content": "Too late."})");
  });
  EXPECT_EQ(written(world, Form::scene), 1U);
}

TEST(Eliza, AFaultyFragmentIsNamedWhenItsDeckIsChecked) {
  const auto problems = [](std::string_view line) {
    return problems_of(
        {{"fragments/f.json", fmt::format(R"({{"name": "F", "lines": ["{}"]}})", line)}});
  };
  EXPECT_THAT(problems("$strangr waves."), HasSubstr("Did you mean \"stranger\"?"));
  EXPECT_THAT(problems("-> nowhere"), HasSubstr("nowhere"));
}

}  // namespace
}  // namespace labyrinth::eliza
