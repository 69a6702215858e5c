// Plays any bytes as commands, one a line, in the official world with every verb.

#include <array>
#include <random>

#include "cards/load.hpp"
#include "fuzz/commands.hpp"
#include "fuzz/official_decks.hpp"
#include "game/game.hpp"

namespace labyrinth::fuzz {
namespace {

const Setting& official_world() {
  static const Setting setting{
      game_rulebook(), load_catalogue(game_rulebook().vocabulary, official_decks()).catalogue, {}};
  return setting;
}

/// Mutation alone would seldom spell a verb, or reach a place where it does anything.
std::string well_formed_commands(unsigned seed) {
  static constexpr std::array openings{"dream", "home", "browse", "teleport Ada the-market",
                                       "teleport Ada the-wilds"};
  static constexpr std::array numbers{"0", "1", "2", "-1", "40", "2147483647", "-2147483648"};
  static constexpr std::array words{"Ada", "1",   "north", "clothes", "venue",
                                    "hut", "air", "a: b",  "\"\""};
  std::minstd_rand dice(seed);
  const auto pick = [&](const auto& all) -> const auto& { return all[dice() % all.size()]; };
  std::string lines = pick(openings);
  for (int line = 0; line < 5; ++line) {
    const VerbSummary verb = summarize(pick(game_rulebook().verbs.all()));
    lines += '\n' + verb.name;
    for (const auto& argument : verb.args) {
      if (!argument.required && dice() % 2 == 0) break;
      (lines += ' ') += argument.type == "integer" ? pick(numbers) : pick(words);
    }
  }
  return lines;
}

}  // namespace
}  // namespace labyrinth::fuzz

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t max_size,
                                          unsigned seed) {
  if (seed % 2 == 0) return LLVMFuzzerMutate(data, size, max_size);
  return labyrinth::fuzz::well_formed_commands(seed).copy(reinterpret_cast<char*>(data), max_size);
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace labyrinth::fuzz;
  play_commands(official_world(), as_text(data, size));
  return 0;
}
