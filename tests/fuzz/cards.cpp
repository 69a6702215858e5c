// Loads any bytes as one file of a deck. The first line is the file's path.

#include "base/text.hpp"
#include "cards/load.hpp"
#include "fuzz/first_systems.hpp"
#include "fuzz/support.hpp"
#include "game/doors/doors.hpp"
#include "game/scenes/scenes.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace labyrinth;
  const std::string_view input = fuzz::as_text(data, size);
  const size_t gap = input.find('\n');
  if (gap == std::string_view::npos) return 0;
  const std::vector decks{Deck::of(
      "fuzzed", {{"venues/hall.json", R"({"name": "Hall", "default": true})"},
                 {std::string(input.substr(0, gap)), std::string(input.substr(gap + 1))}})};

  const Loaded loaded = load_catalogue(fuzz::first_systems().vocabulary, decks);
  fuzz::require((loaded.catalogue == nullptr) == has_errors(loaded.diagnostics),
                "a refusal has a reason");
  fuzz::require(is_utf8(to_string(loaded.diagnostics)), "diagnostics are UTF-8");
  return 0;
}
