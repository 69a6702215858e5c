#include "game/places/furnishing.hpp"

#include <algorithm>

#include "base/dice.hpp"
#include "base/text.hpp"
#include "cards/catalogue.hpp"
#include "space/room_plan.hpp"

namespace labyrinth {
namespace {

/// The enumerator that one of the venue's tags names.
template <class Enum>
Enum tagged_as(const VenueCard& venue, Enum otherwise) {
  for (const auto& choice : type_of<Enum>.choices) {
    if (venue.has_tag(choice.name)) return static_cast<Enum>(choice.number);
  }
  return otherwise;
}

/// Zero for a block that belongs to some other theme.
int fitness(const BlockCard& block, const VenueCard& venue) {
  const auto shared =
      std::ranges::count_if(block.tags, [&](const auto& tag) { return venue.has_tag(tag); });
  return 2 * static_cast<int>(shared) + (block.tags.empty() || block.has_tag("plain"));
}

/// The fittest blocks of a shape, best first. There are at least two, which may be the same.
Pile suitable_blocks(const Catalogue& cards, const VenueCard& venue, BlockShape shape, bool lights,
                     Dice& dice) {
  Pile blocks;
  for (const auto* block : cards.all<BlockCard>()) {
    const bool is_light = block->shape == BlockShape::thing && !block->glow.empty();
    const bool is_level_floor = block->matter().solid && block->voxels_high() == 1;
    if (block->shape == shape && is_light == lights && fitness(*block, venue) > 0 &&
        (shape != BlockShape::ground || is_level_floor)) {
      blocks.push_back(block);
    }
  }
  dice.shuffle(blocks);
  std::ranges::stable_sort(blocks, std::greater{},
                           [&](const auto* block) { return fitness(*block, venue); });
  if (blocks.empty()) blocks.push_back(&stand_in_block(shape, lights));
  if (blocks.size() == 1) blocks.push_back(blocks.front());
  return blocks;
}

}  // namespace

Drawing furnish(const Catalogue& cards, const VenueCard& venue) {
  auto dice = Dice::seeded(venue.id);
  const RoomWish wish{tagged_as(venue, RoomSize::small), tagged_as(venue, RoomShape::any),
                      venue.door_count(), venue.has_tag("water")};
  Drawing drawing;
  for (const auto& row : plan_room(wish, dice)) drawing.rows.push_back(code_points(row));

  const auto assign = [&](std::string_view symbols, BlockShape shape, bool lights = false) {
    const Pile blocks = suitable_blocks(cards, venue, shape, lights, dice);
    for (size_t at = 0; at < symbols.size(); ++at)
      drawing.piles[static_cast<char32_t>(symbols[at])] = {blocks[at]};
  };
  assign(".,", BlockShape::ground);
  assign("#", BlockShape::wall);
  assign("~", BlockShape::liquid);
  assign("ab", BlockShape::thing);
  assign("*", BlockShape::thing, true);
  drawing.piles['o'] = drawing.piles['#'];
  return drawing;
}

}  // namespace labyrinth
