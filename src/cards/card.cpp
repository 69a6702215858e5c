#include "cards/card.hpp"

#include <algorithm>

namespace labyrinth {

bool Card::has_tag(std::string_view tag) const {
  return std::ranges::find(tags, tag) != tags.end();
}

}  // namespace labyrinth
