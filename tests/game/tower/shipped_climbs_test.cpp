// What must hold of any climb, checked while bots play the shipped towers.

#include "base/merge_patch.hpp"
#include "base/text.hpp"
#include "bots/climber.hpp"
#include "game/accounts/accounts.hpp"
#include "game/game.hpp"
#include "game/tower/arena.hpp"
#include "game/tower/bearings.hpp"
#include "support/long_run.hpp"

namespace labyrinth {
namespace {

using namespace climbing;

const int sampled_climbs = is_long_run() ? 20 : 1;

/// Calls `heard` with each command and its reply, until the climb ends or `most` have been given.
void watch_a_climb(TestWorld& world, int most,
                   const std::function<void(const Command&, const Reply&)>& heard) {
  ClimbingBot bot(ClimbingStyle::careful, Dice::seeded("watched"));
  Command command{.line = "climb"};
  for (int given = 0; given < most; ++given) {
    const Reply reply = world.send("Ada", command);
    if (reply.data.find("record")) return;
    heard(command, reply);
    command = bot.decide(reply);
  }
}

void each_sampled_climb(const std::function<void(const std::vector<Deck>&, const Rules&,
                                                 const std::string& seed)>& check) {
  for (const auto* tower : {"coffeebreak", "ascent"}) {
    const auto decks = shipped_decks(tower);
    for (int seed = 1; seed <= sampled_climbs; ++seed) {
      SCOPED_TRACE(fmt::format("{}, seed {}", tower, seed));
      check(decks, {{"solo", "true"}, {"tower", tower}}, std::to_string(seed));
    }
  }
}

TEST(ClimbOdds, AClimbStoppedAtAnyTurnResumesExactly) {
  each_sampled_climb([](const auto& decks, const Rules& rules, const std::string& seed) {
    TestWorld steady(decks, rules, seed);
    TestWorld stopped(decks, rules, seed);
    watch_a_climb(steady, 30 * sampled_climbs, [&](const Command& command, const Reply& reply) {
      stopped.restart();
      ASSERT_EQ(to_json(stopped.send("Ada", command)), to_json(reply));
    });
  });
}

TEST(ClimbOdds, AnAutonomousVerbDoesWhatItsStepsDoByHand) {
  each_sampled_climb([](const auto& decks, const Rules& rules, const std::string& seed) {
    TestWorld pressed(decks, rules, seed);
    TestWorld by_hand(decks, rules, seed);
    size_t steps_made = 0;
    watch_a_climb(pressed, 30 * sampled_climbs, [&](const Command& command, const Reply& reply) {
      if (testing::Test::HasFailure()) return;
      const auto* steps = reply.data["steps"].as<Value::Array>();
      if (!steps) by_hand.send("Ada", command);
      for (const Value& step : steps ? *steps : Value::Array{})
        ASSERT_EQ(by_hand.code("Ada", std::string(step.text())), "ok") << step.text();
      steps_made += steps ? steps->size() : 0;
      Value one = pressed.view("Ada");
      Value other = by_hand.view("Ada");
      // Only exploring can find that there is nothing left to explore.
      for (Value* view : {&one, &other})
        view->set("climb", Value((*view)["climb"]).set("explored", false));
      ASSERT_EQ(merge_patch(to_json(one), to_json(other)), "{}") << command.line;
    });
    EXPECT_GT(steps_made, 50);
  });
}

/// Every `x` and `y` anywhere within.
void gather_points(const Value& value, std::vector<Point>& points) {
  if (value["x"].as<int64_t>())
    points.push_back({Arena::whole(value["x"]), Arena::whole(value["y"])});
  if (const auto* members = value.as<Value::Object>()) {
    for (const auto& member : *members) gather_points(member.value, points);
  }
  for (size_t index = 0; value.as<Value::Array>() && index < value.size(); ++index)
    gather_points(value.at(index), points);
}

void expect_only_the_learned(Transaction& tx, const Reply& reply, const Value& view) {
  const Climber& climber = *active_climber(tx, account_named(tx, "Ada")->id);
  const auto& plan =
      tx.get<StoredFloor>(plan_key(tx.get<Climb>(climber.climb), climber.floor)).plan;
  Memory memory(tx, climber.id, plan);
  std::vector<Point> points;
  gather_points(reply.data, points);
  gather_points(view, points);
  // Some parts sense creatures through walls.
  constexpr int senses = 7;
  std::vector<Point> creatures;
  gather_points(view["creatures"], creatures);
  for (const Point point : points) {
    EXPECT_TRUE(memory.seen_anywhere().get(point) ||
                (std::ranges::count(creatures, point) && distance(point, climber.body) <= senses));
  }
  for (int y = 0; y < plan.height; ++y) {
    const auto row = code_points(view["terrain"]["rows"][std::to_string(y)].text());
    for (int x = 0; x < plan.width; ++x) {
      if (row.at(x) == ' ') continue;
      std::string symbol;
      append_utf8(symbol, row.at(x));
      ASSERT_TRUE(memory.seen_anywhere().get({x, y}));
      EXPECT_TRUE(memory.seen(climber.timeline).get({x, y}) ||
                  plan.at(climber.timeline, {x, y}) == Terrain::wall ||
                  view["terrain"]["legend"][symbol]["elsewhen"] == true);
    }
  }
  const auto& exits = tx.get<Bearings>(climber.id).exits;
  for (size_t index = 0; index < exits.size(); ++index) {
    const Value& shown = view["climb"]["exits"].at(index);
    if (exits[index].identified) continue;
    EXPECT_EQ(shown["label"].text(), "???");
    EXPECT_TRUE(shown["kind"].is_null());
  }
}

TEST(ClimbOdds, NoReplyHoldsWhatTheClimberHasNotLearned) {
  each_sampled_climb([](const auto& decks, const Rules& rules, const std::string& seed) {
    TestWorld world(decks, rules, seed);
    watch_a_climb(world, 30 * sampled_climbs, [&](const Command&, const Reply& reply) {
      const Value view = world.view("Ada");
      world.engine().run_now([&](Transaction& tx) {
        expect_only_the_learned(tx, reply, view);
        return Reply{};
      });
    });
  });
}

class WeighingStore : public MemoryStore {
 public:
  CommitResult commit(const Batch& batch) override {
    written = 0;
    for (const auto& write : batch.writes) written += write.bytes.value_or("").size();
    return MemoryStore::commit(batch);
  }
  size_t written = 0;
};

TEST(ClimbOdds, AStepWritesUnderTwoKilobytes) {
  TestWorld world(shipped_decks("ascent"), {{"solo", "true"}, {"tower", "ascent"}});
  WeighingStore store;
  Engine engine(world.engine().setting(), store);
  AgentId agent;
  engine.run_now([&](Transaction& tx) {
    agent = open_account(tx, "Ada").value()->id;
    return Reply{};
  });
  engine.submit_now({.agent = agent, .line = "climb"});
  std::vector<size_t> sizes;
  for (int step = 0; step < 80; ++step) {
    const auto line = fmt::format("step {}", name_of_choice(all_directions.at(step / 4 * 3 % 8)));
    if (engine.submit_now({.agent = agent, .line = line}).ok) sizes.push_back(store.written);
  }
  ASSERT_GT(sizes.size(), 10);
  EXPECT_LT(std::ranges::max(sizes), 2048);
}

TEST(ShippedParts, LateOnesAreAtLeastThreeTimesAsGoodAsEarlyOnes) {
  const auto loaded = load_catalogue(game_rulebook().vocabulary, shipped_decks("ascent"));
  const auto late_over_early = [&](Slot slot, int (*worth)(const PartCard&)) {
    const auto mean = [&](int lowest, int highest) {
      double sum = 0;
      int count = 0;
      for (const auto* part : loaded.catalogue->all<PartCard>()) {
        if (part->slot != slot || part->level < lowest || part->level > highest) continue;
        sum += worth(*part);
        ++count;
      }
      return sum / count;
    };
    return mean(9, 12) / mean(1, 3);
  };
  const auto between = [](double least, double most) {
    return testing::AllOf(testing::Ge(least), testing::Le(most));
  };
  EXPECT_THAT(
      late_over_early(Slot::weapon, [](const PartCard& part) { return part.attack->damage; }),
      between(3, 4));
  EXPECT_THAT(late_over_early(Slot::utility, [](const PartCard& part) { return part.integrity; }),
              between(3, 4));
  // These two add to what a bare climber has, which is why they run higher.
  EXPECT_THAT(late_over_early(Slot::power, [](const PartCard& part) { return part.bonus.energy; }),
              between(3, 5));
  EXPECT_THAT(
      late_over_early(Slot::propulsion, [](const PartCard& part) { return part.bonus.support; }),
      between(3, 5));
}

}  // namespace
}  // namespace labyrinth
