#include "game/scenes/fate.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace labyrinth {

void Fate::note(const ink::Value& value) {
  constexpr std::string_view end_of_life = "death";
  constexpr std::string_view go = "goto:";
  constexpr size_t longest = 400;
  // A loop may assign it a million times a turn, so nothing here is as slow as folding.
  const auto* assigned = std::get_if<std::string>(&value);
  const auto text = assigned ? trim(std::string_view(*assigned).substr(0, longest)) : "";
  const auto begins = [&](std::string_view word) {
    return std::ranges::equal(text.substr(0, word.size()), word, {},
                              [](unsigned char letter) { return std::tolower(letter); });
  };
  if (text.size() == end_of_life.size() && begins(end_of_life)) death = true;
  if (begins(go)) destination = text.substr(go.size());
}

}  // namespace labyrinth
