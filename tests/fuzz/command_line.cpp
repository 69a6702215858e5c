// Plays any bytes as commands, one a line, in a small world of the first systems.

#include "cards/load.hpp"
#include "fuzz/commands.hpp"
#include "fuzz/first_systems.hpp"
#include "game/doors/doors.hpp"
#include "game/scenes/scenes.hpp"

namespace labyrinth::fuzz {
namespace {

const Setting& small_world() {
  static const Setting setting = [] {
    const std::vector decks{Deck::of(
        "small",
        {{"venues/a.json",
          R"([{"name": "Hall", "default": true}, {"name": "Attic", "channel": "hall"}])"},
         {"props/a.json",
          R"([{"name": "tin spoon", "attack": 1}, {"name": "Löffel", "count": 1}])"},
         {"scenes/a.json",
          R"({"name": "Door", "discovery": 50, "content": "A door.\n* Knock\n  -> END"})"}})};
    return Setting{
        first_systems(), load_catalogue(first_systems().vocabulary, decks).catalogue, {}};
  }();
  return setting;
}

}  // namespace
}  // namespace labyrinth::fuzz

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace labyrinth::fuzz;
  play_commands(small_world(), as_text(data, size));
  return 0;
}
