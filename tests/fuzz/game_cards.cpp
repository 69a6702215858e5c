// Loads any bytes as a deck's file, knowing every kind of card.

#include "base/json.hpp"
#include "fuzz/deck_file.hpp"
#include "fuzz/official_decks.hpp"
#include "game/game.hpp"

namespace labyrinth::fuzz {
namespace {

/// The first card of each shipped file, under that file's path.
std::vector<std::string> shipped_cards() {
  std::vector<std::string> examples;
  for (const Deck& deck : official_decks()) {
    for (const auto& [path, text] : deck.files()) {
      if (!path.ends_with(".json")) continue;
      const Value cards = parse_json(text, JsonDialect::handwritten).value();
      examples.push_back(path + '\n' + to_json(cards.as<Value::Array>() ? cards.at(0) : cards));
    }
  }
  return examples;
}

}  // namespace
}  // namespace labyrinth::fuzz

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t max_size,
                                          unsigned seed) {
  static const auto examples = labyrinth::fuzz::shipped_cards();
  return labyrinth::fuzz::mutate_from(examples, data, size, max_size, seed);
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace labyrinth;
  fuzz::load_deck_file(game_rulebook().vocabulary, fuzz::as_text(data, size));
  return 0;
}
