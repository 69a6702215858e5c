#pragma once

#include "cards/deck.hpp"
#include "game/support/test_world.hpp"
#include "game/wilds/tract.hpp"
#include "support/long_run.hpp"

namespace labyrinth {

/// The shipped Wilds, an edge to leave from, and a Home.
inline std::vector<Deck> wilds_decks() {
  const std::array<std::filesystem::path, 2> shipped{LABYRINTH_SOURCE_DIR "/decks/wilds",
                                                     LABYRINTH_SOURCE_DIR "/decks/tactics"};
  std::vector<Deck> decks = read_decks(shipped).value();
  decks.push_back(Deck::of("test", {{"venues/venues.json", R"([
    {"name": "Edge", "default": true, "tags": "wilds-edge"},
    {"name": "Home", "tags": "home", "personal": true, "doors": 1, "layout": {
      "rows": ["#####", "#...#", "#.@.1", "#...#", "#####"], "key": {".": "boardwalk"}}}])"}}));
  return decks;
}

struct Outing : TestWorld {
  Outing(const std::vector<Deck>& decks, const Rules& rules, std::string_view seed)
      : TestWorld(decks, rules, seed) {}
  explicit Outing(std::string_view seed = "1") : TestWorld(wilds_decks(), {{"pace", "0"}}, seed) {}

  /// Runs `task` in a transaction, and keeps what it did.
  void with(const std::function<void(Transaction&)>& task) {
    engine().run_now([&](Transaction& tx) {
      task(tx);
      return Reply{};
    });
  }

  /// Commands that must succeed.
  void play(std::string_view name, const std::vector<std::string>& lines) {
    for (const auto& line : lines) {
      const Reply reply = send(name, line);
      EXPECT_TRUE(reply.ok) << line << ": " << text_of(reply);
    }
  }

  std::string block(std::string_view name, const std::string& offsets) {
    return std::string(data(name, "examine " + offsets)["block"].text());
  }

  int stock(std::string_view name, std::string_view material) {
    const Value amount = data(name, "blocks")["stock"][material];
    return amount.is_null() ? 0 : static_cast<int>(*amount.as<int64_t>());
  }

  /// Every block that the agent is told of.
  std::set<std::string> perceived(std::string_view name) {
    std::set<std::string> blocks;
    with([&](Transaction& tx) {
      const Scenery scenery = scenery_of(tx, account_named(tx, name)->id).value();
      const auto indices = scenery.voxels.indices();
      const std::string_view all(reinterpret_cast<const char*>(indices.data()), indices.size());
      for (size_t at = 0; at < scenery.palette.size(); ++at) {
        if (all.contains(static_cast<char>(at))) blocks.insert(scenery.palette[at].block.text);
      }
    });
    return blocks;
  }
};

/// How many voxels differ between two boxes of one size, whose palettes may be in any order.
template <class First, class Second>
int differences(const First& first, const Second& second) {
  std::array<uint8_t, 256> renumbered{};
  for (size_t at = 0; at < first.palette.size(); ++at) {
    const auto same =
        std::ranges::find(second.palette, first.palette[at].block, &PaletteEntry::block);
    renumbered.at(at) = static_cast<uint8_t>(same - second.palette.begin());
  }
  const uint8_t* others = second.voxels.indices().data();
  const uint8_t* numbers = renumbered.data();
  int count = 0;
  for (const uint8_t index : first.voxels.indices()) count += numbers[index] != *others++;
  return count;
}

}  // namespace labyrinth
