#include <iostream>
#include <numeric>

#include "game/towns/support.hpp"

namespace labyrinth {
namespace {

using namespace std::chrono_literals;

constexpr size_t most_presses_in_all = 12'000;

/// How long a person takes over replies: new words are read, those seen before are skimmed, and
/// then there is a moment to decide.
class Reader {
 public:
  Duration time_for(const Reply& reply) {
    Duration time = 3s + time_to_read(reply.title.value_or(""));
    if (reply.error) time += time_to_read(reply.error->message);
    for (const auto& paragraph : reply.text) time += time_to_read(paragraph);
    for (const auto& field : reply.fields) time += time_to_read(field.value);
    for (const auto& offered : reply.actions) time += time_to_read(offered.label);
    return time;
  }

 private:
  Duration time_to_read(const std::string& text) {
    constexpr int words_read_a_minute = 240;
    constexpr int words_skimmed_a_minute = 720;
    const auto words = text.empty() ? 0 : std::ranges::count(text, ' ') + 1;
    return Duration(1min) * words /
           (seen_.insert(text).second ? words_read_a_minute : words_skimmed_a_minute);
  }

  std::set<std::string> seen_;
};

struct Career {
  size_t presses = 0;
  int deaths = 0;
  Duration climbing{};
  Duration below{};
  Duration waiting{};  ///< For breath, and in the Garden.

  double hours() const {
    return std::chrono::duration<double, std::ratio<3600>>(climbing + below + waiting).count();
  }
};

/// From birth to the top of the Tower, under the real rules.
std::optional<Career> play_to_the_top(const std::vector<Deck>& decks, int seed) {
  TestWorld world(decks, {}, std::to_string(seed));
  OneButtonPlayer player(world, "ada", std::to_string(seed));
  player.pauses = false;
  Reader reader;
  Career career;
  const auto spend = [&](Duration& account, Duration time) {
    account += time;
    world.wait(time);
  };
  for (; career.presses < most_presses_in_all; ++career.presses) {
    const Reply& reply = player.reply;
    const bool is_climbing = reply.data.find("climb");
    spend(is_climbing ? career.climbing : career.below, reader.time_for(reply));
    if (reply.data["record"]["won"] == true && reply.data["record"]["depth"] == 10) return career;
    if (reply.error && reply.error->code == "out_of_breath") spend(career.waiting, 30s);
    if (text_of(reply).contains("This life is over")) {
      ++career.deaths;
      const Value left = world.data("ada", "me")["reborn_in"];
      if (!left.is_null()) spend(career.waiting, std::chrono::seconds(*left.as<int64_t>()));
    }
    player.press();
  }
  std::cout << fmt::format("Seed {} never won:\n{}\n", seed, player.last_presses());
  for (int press = 0; press < 4; ++press) {
    player.press();
    std::cout << text_of(player.reply) << '\n';
  }
  return {};
}

std::string spread_of(const std::vector<Career>& careers, const auto& figure) {
  std::vector<double> all;
  all.reserve(careers.size());
  for (const Career& career : careers)
    all.push_back(static_cast<double>(std::invoke(figure, career)));
  std::ranges::sort(all);
  const size_t count = all.size();
  return fmt::format("median {:.1f}, mean {:.1f}, from {:.1f} to {:.1f}",
                     std::midpoint(all[(count - 1) / 2], all[count / 2]),
                     std::accumulate(all.begin(), all.end(), 0.0) / static_cast<double>(count),
                     all.front(), all.back());
}

TEST(WholeGameOdds, TheFirstButtonWinsInTheEnd) {
  const auto decks = shipped_decks();
  std::vector<Career> careers;
  for (int seed = 1; seed <= (is_long_run() ? 40 : 1); ++seed) {
    const auto career = play_to_the_top(decks, seed);
    EXPECT_TRUE(career);
    if (!career) continue;
    careers.push_back(*career);
    std::cout << fmt::format(
        "Seed {}: {} commands, {} deaths, {:.1f} hours ({:.1f} climbing, {:.1f} waiting)\n", seed,
        career->presses, career->deaths, career->hours(), career->climbing / 1.0h,
        career->waiting / 1.0h);
  }
  ASSERT_FALSE(careers.empty());
  std::cout << fmt::format("Commands: {}\nDeaths: {}\nHours: {}\n",
                           spread_of(careers, &Career::presses),
                           spread_of(careers, &Career::deaths), spread_of(careers, &Career::hours));
}

}  // namespace
}  // namespace labyrinth
