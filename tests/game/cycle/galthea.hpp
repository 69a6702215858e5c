#pragma once

#include "base/text.hpp"
#include "game/wilds/outing.hpp"

namespace labyrinth {

/// The Wilds and the Maelstrom, with `more` laid over them.
inline std::vector<Deck> stormy_decks(DeckFiles more = {}) {
  std::vector<Deck> decks = wilds_decks();
  const std::array<std::filesystem::path, 1> storm{LABYRINTH_SOURCE_DIR "/decks/maelstrom"};
  decks.push_back(read_decks(storm).value().front());
  if (!more.empty()) decks.push_back(Deck::of("more", std::move(more)));
  return decks;
}

/// A world in which nobody dies or runs out of breath, and whose settlements are slow.
struct Galthea : Outing {
  explicit Galthea(const std::vector<Deck>& decks, std::string_view seed = "1", Rules rules = {})
      : Outing(decks, eased(std::move(rules)), seed) {}

  static Rules eased(Rules rules) {
    rules.insert({{"pace", "0"}, {"death", "false"}, {"settlement_day", "7d"}});
    return rules;
  }

  Duration time_left() {
    return std::chrono::seconds(*data("watcher", "maelstrom")["seconds_left"].as<int64_t>());
  }

  /// Until the sweep is over too.
  void turn() { wait(time_left() + std::chrono::minutes(1)); }

  AgentId id_of(std::string_view name) {
    send(name, "me");
    AgentId id;
    with([&](Transaction& tx) { id = account_named(tx, name)->id; });
    return id;
  }
};

}  // namespace labyrinth
