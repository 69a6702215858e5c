#include "bots/seeker.hpp"

#include <iostream>

#include "game/cycle/clock.hpp"
#include "game/cycle/galthea.hpp"
#include "game/quests/search.hpp"

namespace labyrinth {
namespace {

struct Variety {
  std::map<size_t, int> lengths;
  std::set<std::string> casts;
  std::set<std::string> routes;
  std::set<CardId> errands;
  std::map<CardId, int> legends;

  void add(Transaction& tx, const searching::Search& search) {
    std::string cast;
    std::string route;
    for (const auto& task : search.chain) {
      cast += task.giver.text + ' ';
      route += searching::county_of(tx).home_of(task.giver)->name + ' ';
      errands.insert(task.card);
    }
    ++lengths[search.chain.size()];
    ++legends[turning::true_legend(tx)->id];
    casts.insert(cast);
    routes.insert(route);
  }
};

TEST(SeekerOdds, FindsTristanByWhatPeopleSay) {
  constexpr int most_commands = 2000;
  const char* asked = std::getenv("LABYRINTH_SEEDS");
  const int seeds = asked ? std::stoi(asked) : is_long_run() ? 500 : 2;
  const auto decks = shipped_decks();
  Variety variety;
  std::vector<int> presses;
  for (int seed = 0; seed < seeds; ++seed) {
    Galthea world(decks, std::to_string(seed));
    Seeker seeker(std::to_string(seed));
    std::vector<std::string> log;
    int accepted = 0;
    for (int sent = 0; sent < most_commands && !seeker.has_found_tristan(); ++sent) {
      const Command command = seeker.decide();
      const Reply reply = world.send("ada", command);
      seeker.hear(reply);
      accepted += reply.ok;
      log.push_back(fmt::format("> {}\n{}", command.line, text_of(reply)));
      EXPECT_THAT(log.back(), Not(HasSubstr("The story stops")));
    }
    world.with([&](Transaction& tx) {
      variety.add(tx, searching::search_of(tx, account_named(tx, "ada")->id));
    });
    if (seeker.has_found_tristan()) presses.push_back(accepted);
    if (std::getenv("LABYRINTH_SHOW_SEARCH")) std::cout << join(log, "\n") << '\n';
    if (!seeker.has_found_tristan())
      std::cout << fmt::format("Seed {} failed:\n{}\n", seed, join(std::span(log).last(12), "\n"));
  }
  ASSERT_GE(presses.size() * 100, 95U * seeds);
  EXPECT_GE(variety.casts.size() * 100, 95U * seeds);
  EXPECT_GE(variety.routes.size() * 100, 95U * seeds);
  if (is_long_run()) {
    EXPECT_GE(variety.lengths.size(), 5U);
  }
  std::ranges::sort(presses);
  std::string lengths;
  for (const auto& [length, count] : variety.lengths)
    lengths += fmt::format(" {}:{}", length, count);
  RecordProperty(
      "searches",
      fmt::format("{} of {} in {} to {} commands, median {}; lengths{}; {} casts, {} "
                  "routes, {} errands, {} legends",
                  presses.size(), seeds, presses.front(), presses.back(),
                  presses[presses.size() / 2], lengths, variety.casts.size(), variety.routes.size(),
                  variety.errands.size(), variety.legends.size()));
}

}  // namespace
}  // namespace labyrinth
