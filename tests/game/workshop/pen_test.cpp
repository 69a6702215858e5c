#include "base/base64.hpp"
#include "cards/deck_files.hpp"
#include "game/accounts/accounts.hpp"
#include "game/workshop/studio.hpp"

namespace labyrinth::workshop {
namespace {

using namespace std::chrono_literals;

void pen_tea_shed(TestWorld& world) {
  pen(world, "Ann", "venue The Tea Shed: Rain ticks on a tin roof. | tags: small");
  pen(world, "Ann", "prop brass kettle: It hums. | attack: 1 | utility: boil | browsable: no");
  pen(world, "Ann",
      R"(scene Tea | It sings. | * [Pour] Lovely. | ~ give("brass kettle") | * [Wait] It sulks.)");
}

Reply send_script(TestWorld& world, std::string_view name, const std::string& script) {
  return world.send(name, Command{.verb = "ink", .args = Value::Object{{"script", script}}});
}

std::string zipped(const DeckFiles& files) {
  return to_base64(zip_files(files).value());
}

TEST(Pen, ThreeTypedLinesAreFoundByAnotherPlayerAndOutlastARestart) {
  TestWorld world(small_world());
  pen_tea_shed(world);
  world.restart();
  EXPECT_THAT(world.text("Bob", "visit ann"), HasSubstr("Rain ticks on a tin roof."));
  EXPECT_THAT(world.text("Bob", "look"), HasSubstr("Penned by Ann."));
  EXPECT_THAT(world.text("Bob", "browse"), HasSubstr("Penned by Ann.\nIt sings."));
  EXPECT_THAT(world.text("Bob", "choose 1"), HasSubstr("You now have a brass kettle."));
  EXPECT_THAT(world.text("Bob", "look kettle"), HasSubstr("Penned by Ann."));
}

TEST(Pen, EveryLessonsExampleIsPublishedWithoutAWarning) {
  TestWorld world(shipped_decks());
  for (const std::string kind : {"venue", "prop", "scene"}) {
    const auto lesson = world.send("Ann", "pen " + kind).text;
    const Reply reply = world.send("Ann", lesson.back());
    EXPECT_TRUE(reply.ok) << text_of(reply);
    EXPECT_EQ(reply.data["problems"].size(), 0) << text_of(reply);
  }
}

TEST(Pen, TakesAnObjectJsonTextAndAFencedMessageAlike) {
  TestWorld world(small_world());
  for (const Value& card :
       {Value(Value::Object{{"name", "oar"}, {"attack", 2}}),
        Value("\xEF\xBB\xBF// Mine\r\n[{\"Name\": \"oar\", \"ATTACK\": \"2\",}]"),
        Value("```json\n{\"name\": \"oar\", \"attack\": 2}\n```"),
        Value("Name: oar\r\n Attack : 2")}) {
    const Reply reply = world.send(
        "Ann", Command{.verb = "pen", .args = Value::Object{{"kind", "Prop"}, {"card", card}}});
    ASSERT_TRUE(reply.ok) << text_of(reply);
    world.engine().run_now([&](Transaction& tx) {
      EXPECT_EQ(tx.cards().find("prop", reply.data["id"].text())->name, "oar");
      return Reply{};
    });
    EXPECT_EQ(world.code("Ann", "amend defense 3"), "ok");
    EXPECT_EQ(world.code("Ann", "publish"), "overpowered") << "the attack was read";
    world.send("Ann", "derive prop");
  }
}

TEST(Pen, AVenueTurnsUpBehindDoors) {
  TestWorld world;
  const Value id = world.data("Ann", "pen venue Shed")["id"];
  EXPECT_EQ(world.data("Bob", "explore")["venue"], id);
}

TEST(Pen, ReplacesTheLastUntilAModeratorRaisesTheQuota) {
  TestWorld world(small_world());
  const Value first = world.data("Ann", "pen venue Shed")["id"];
  EXPECT_EQ(world.data("Ann", "pen venue Loft")["id"], first);
  EXPECT_EQ(world.send("Bob", "visit Ann").title, "Loft");
  world.send("Ann", "rewind venue");
  EXPECT_EQ(world.send("Bob", "look").title, "Shed");

  EXPECT_EQ(world.code("Ann", "quota Ann 2"), "forbidden");
  world.send("host", "quota Ann 2");
  EXPECT_NE(world.data("Ann", "pen venue Loft | exits: {\"to\": \"Shed\"}")["id"], first);
  EXPECT_EQ(world.code("Ann", "pen venue Attic"), "over_quota");
  EXPECT_EQ(world.data("Ann", "pen venue Shed: Repainted.")["id"], first);
  EXPECT_EQ(world.send("Bob", "visit Ann").title, "Loft");
  EXPECT_EQ(world.data("Bob", "door 1")["venue"], first);
}

TEST(Pen, ANewcomerWhoWritesFirstFindsTheirOwnSceneThere) {
  TestWorld world(shipped_decks());
  for (const auto* line :
       {"pen venue The Shed: It leans.", "pen scene Rakes | They rattle.", "visit ada"})
    ASSERT_EQ(world.code("ada", line), "ok") << line;
  EXPECT_THAT(world.text("ada", "browse"), HasSubstr("They rattle."));
}

TEST(Pen, ARewrittenSceneIsNewAgainAndOneUnderWayGoesOnAsItWas) {
  TestWorld world(small_world());
  meet_scene(world, "Tea | First. | * [On] Old ending.");
  pen(world, "Ann", "scene Tea | Second. | * [On] New ending.");
  EXPECT_THAT(world.text("Bob", "choose 1"), HasSubstr("Old ending."));
  EXPECT_THAT(world.text("Bob", "browse"), HasSubstr("Second."));
  world.send("Ann", "unpen scene");
  world.restart();
  EXPECT_THAT(world.text("Bob", "choose 1"), HasSubstr("New ending."));
  EXPECT_EQ(world.data("Bob", "browse")["found"], Value("nothing"));
}

TEST(Pen, WithdrawingWhatIsInUseStrandsNobodyAndRewindingRestoresIt) {
  TestWorld world(small_world());
  pen_tea_shed(world);
  for (const auto* line : {"visit Ann", "browse", "choose 1"}) world.send("Bob", line);
  world.send("Ann", "unpen venue");
  world.send("Ann", "unpen brass kettle");
  EXPECT_EQ(world.send("Bob", "look").title, "A Forgotten Place");
  EXPECT_THAT(world.text("Bob", "props"), HasSubstr("sealed parcel"));
  EXPECT_EQ(world.code("Bob", "home"), "ok");
  world.send("Ann", "rewind prop");
  EXPECT_THAT(world.text("Bob", "props"), HasSubstr("brass kettle"));
}

TEST(Pen, ARedrawnVenueIsRebuiltAroundItsGuests) {
  TestWorld world(small_world());
  pen(world, "Ann", "venue Shed | tags: vast");
  for (const auto* line : {"grant host sword", "visit Ann", "drop sword"}) world.send("host", line);
  pen(world, "Ann",
      R"(venue {"name": "Shed", "doors": 1, "layout": {"rows": ["#1#", "#@#", "###"]}})");
  EXPECT_EQ(world.code("host", "step e"), "blocked");
  EXPECT_EQ(world.code("host", "take sword"), "ok");
}

TEST(Pen, ABareLinkSurvivesInk) {
  TestWorld world(small_world());
  EXPECT_THAT(text_of(meet_scene(world, "Gallery | See https://example.org/my-art today.")),
              HasSubstr("See https://example.org/my-art today."));
}

TEST(Pen, VettingPointsAtTheLineAndPublishesNothing) {
  TestWorld world(small_world());
  const Value data = world.data("Ann", "vet scene Tea\nlethl: yes\nHello.\n-> nowhere");
  EXPECT_EQ(data["sound"], Value(false));
  EXPECT_EQ(data["problems"].at(0)["field"], Value("content"));
  EXPECT_EQ(data["problems"].at(0)["script_line"], Value(3));
  EXPECT_EQ(world.data("Ann", "vet venue Shed")["sound"], Value(true));
  EXPECT_EQ(world.data("Ann", "cards")["cards"].size(), 0);
}

TEST(Pen, ADraftIsDerivedOnlyFromWhatWasSeenAndIsFitToPublish) {
  TestWorld world(shipped_decks(), unhurried);
  EXPECT_EQ(world.code("Ann", "derive the-cellar"), "unknown_card");
  for (int turn = 0; turn < 8; ++turn) {
    EXPECT_EQ(world.code("Ann", "derive here"), "ok");
    world.send("Ann", "amend name Mine");
    const Reply published = world.send("Ann", "publish");
    EXPECT_TRUE(published.ok) << text_of(published);
    for (const auto* line : {"leave", "explore"}) world.send("Ann", line);
  }
}

TEST(Pen, AJournalEntryBecomesASceneWordForWord) {
  TestWorld world(small_world());
  const std::string words = "* I saw {it} -> twice // really";
  const Value entry = world.data("Ann", "jot " + words)["entry"];
  const auto actions = world.send("Ann", "journal " + to_json(entry)).actions;
  const auto derive = std::ranges::find(actions, "Make a card of it", &Action::label);
  ASSERT_NE(derive, actions.end());
  world.press("Ann", *derive);
  ASSERT_EQ(world.code("Ann", "publish"), "ok");
  EXPECT_THAT(world.text("Ann", "rehearse"), HasSubstr(words));
}

TEST(Pen, AnExportedDeckPlaysInAWorldOfItsOwn) {
  TestWorld world(small_world({{"blocks/urn.json", R"({"name": "urn", "shape": "thing"})"}}));
  pen_tea_shed(world);
  world.send("Ann", "derive venue");
  world.send("Ann",
             R"(amend layout {"rows": ["#123#", "#.@.#", "#u..#", "#####"], "key": {"u": "urn"}})");
  ASSERT_EQ(world.code("Ann", "publish"), "ok");
  const auto zip = from_base64(world.data("Ann", "export")["deck"]["zip"].text());
  const Deck deck = Deck::of("export", unzip_files(zip.value(), {}).value());
  EXPECT_THAT(
      to_string(
          load_catalogue(world.engine().setting().rulebook.vocabulary, {&deck, 1}).diagnostics),
      IsEmpty());

  TestWorld other(std::vector{deck});
  EXPECT_EQ(other.venue("Cy"), "the-tea-shed");
  other.send("Cy", "browse");
  other.send("Cy", "choose 1");
  EXPECT_THAT(other.carried("Cy"), ElementsAre("brass-kettle"));
}

TEST(Pen, NodesThatShareAStoreSeeEachOthersCards) {
  TestWorld model(small_world(), unhurried);
  MemoryStore store(true);
  std::array<Engine, 2> nodes{Engine(model.engine().setting(), store),
                              Engine(model.engine().setting(), store)};
  std::vector<AgentId> authors(40);
  for (size_t at = 0; at < authors.size(); ++at) {
    nodes.at(at % 2).run_now([&](Transaction& tx) {
      authors[at] = open_account(tx, fmt::format("A{}", at)).value()->id;
      return Reply{};
    });
  }
  const auto send = [&](size_t node, size_t author, std::string line) {
    return nodes.at(node).submit_now({.agent = authors[author], .line = std::move(line)});
  };
  // Both write before either commits, so one must run again on the other's cards.
  nodes[0].submit({.agent = authors[0], .line = "pen venue Left"}, {});
  nodes[1].submit({.agent = authors[1], .line = "pen venue Right"}, {});
  for (Engine& node : nodes) node.flush();
  EXPECT_EQ(send(0, 2, "visit A1").title, "Right");
  EXPECT_EQ(send(1, 3, "visit A0").title, "Left");

  // More changes than the store lists as recent.
  for (size_t at = 0; at < authors.size(); ++at) send(0, at, fmt::format("pen venue Room {}", at));
  EXPECT_EQ(send(1, 3, "look").title, "Room 0");
  send(0, 0, "unpen venue");
  EXPECT_EQ(send(1, 3, "look").title, "A Forgotten Place");
}

TEST(Stories, AZipPlaysWithItsIncludes) {
  TestWorld world;
  const Reply reply =
      send_script(world, "Ann",
                  zipped({{"Tale/main.ink", "INCLUDE Parts\\End.ink\r\nOnce. -> finish"},
                          {"Tale/parts/end.ink", "== finish ==\nThe end. -> END"},
                          {"__MACOSX/Tale/._main.ink", "junk"}}));
  EXPECT_THAT(text_of(reply), HasSubstr("Once. The end."));
}

TEST(Stories, AZipThatEscapesOrInflatesIsRefusedAndTheStoryUnderWayStays) {
  TestWorld world;
  world.send("Ann", "ink Hello. | * [Go] Gone.");
  const auto refusal = [&](const DeckFiles& files) {
    return text_of(send_script(world, "Ann", zipped(files)));
  };
  EXPECT_THAT(refusal({{"../main.ink", "Hi."}}), HasSubstr("../main.ink lies outside"));
  EXPECT_THAT(refusal({{"main.ink", "INCLUDE ../secret.ink"}}),
              HasSubstr("the zip has no such file"));
  EXPECT_THAT(refusal({{"main.ink", std::string(8 << 20, 'a')}}), HasSubstr("over the limit"));
  EXPECT_THAT(refusal({{"a.ink", "A."}, {"b.ink", "B."}}),
              HasSubstr("could start from a.ink or b.ink"));
  EXPECT_THAT(world.text("Ann", "choose 1"), HasSubstr("Gone."));
}

TEST(Stories, AFailedCompileIsChargedFor) {
  TestWorld world(DeckFiles{}, {{"ink_budget", "100000"}, {"ink_steps_per_second", "1000"}});
  const std::string broken = "-> nowhere\n//" + std::string(30'000, '.');
  EXPECT_EQ(send_script(world, "Ann", broken).error->code, "bad_script");
  EXPECT_EQ(world.code("Ann", "ink Hello."), "out_of_ink");
  world.wait(1min);
  EXPECT_EQ(world.code("Ann", "ink Hello."), "ok");
}

TEST(Stories, TenAreKeptEachWithALinkAndAPlayButton) {
  TestWorld world;
  world.engine().set_address("https://example.org");
  const Reply shared =
      world.send("Ann", R"(share "The Moth" A moth asks the way. | * [Point] It thanks you.)");
  const std::string id(shared.data["id"].text());
  EXPECT_THAT(text_of(shared), HasSubstr("https://example.org/#story=" + id));
  world.restart();
  EXPECT_THAT(text_of(world.press("Bob", world.send("Bob", "story Ann").actions.front())),
              HasSubstr("A moth asks"));

  for (int more = 0; more < 9; ++more)
    EXPECT_EQ(world.code("Ann", fmt::format("share {} Hi.", more)), "ok");
  EXPECT_EQ(world.code("Ann", "share Eleventh Hi."), "over_quota");
  EXPECT_EQ(world.data("Ann", R"(share "the moth" Rewritten.)")["id"], Value(id));
  world.send("Ann", "unshare The Moth");
  EXPECT_THAT(world.text("Bob", "choose 1"), HasSubstr("It thanks you."));
  EXPECT_EQ(world.code("Bob", "story " + id), "unknown_story");
}

}  // namespace
}  // namespace labyrinth::workshop
