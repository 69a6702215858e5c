// Loads any bytes as a deck's file, knowing the cards of the first systems.

#include "fuzz/deck_file.hpp"
#include "fuzz/first_systems.hpp"
#include "game/doors/doors.hpp"
#include "game/scenes/scenes.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace labyrinth::fuzz;
  load_deck_file(first_systems().vocabulary, as_text(data, size));
  return 0;
}
