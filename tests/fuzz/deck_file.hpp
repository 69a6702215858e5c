#pragma once

#include "base/text.hpp"
#include "cards/load.hpp"
#include "fuzz/support.hpp"

namespace labyrinth::fuzz {

/// Loads the input as one file of a deck. Its first line is the file's path.
inline void load_deck_file(const Vocabulary& vocabulary, std::string_view input) {
  const size_t gap = input.find('\n');
  if (gap == std::string_view::npos) return;
  const std::vector decks{Deck::of(
      "fuzzed", {{"venues/hall.json", R"({"name": "Hall", "default": true})"},
                 {std::string(input.substr(0, gap)), std::string(input.substr(gap + 1))}})};

  const Loaded loaded = load_catalogue(vocabulary, decks);
  require((loaded.catalogue == nullptr) == has_errors(loaded.diagnostics),
          "a refusal has a reason");
  require(is_utf8(to_string(loaded.diagnostics)), "diagnostics are UTF-8");
}

}  // namespace labyrinth::fuzz
