#include "game/floors/zone_card.hpp"

#include <algorithm>

#include "cards/card_context.hpp"
#include "cards/catalogue.hpp"
#include "game/places/block_card.hpp"

namespace labyrinth {
namespace {

constexpr size_t most_growths = 6;

void check_percentages(CardContext& context,
                       std::initializer_list<std::pair<const char*, double>> fields) {
  for (const auto& [name, value] : fields) context.within(name, value, 0, 100);
}

}  // namespace

const CardId& ZoneCard::block_for(Terrain terrain) const {
  switch (terrain) {
    case Terrain::floor:
      return grounds.front();
    case Terrain::door:
      return door;
    case Terrain::water:
      return water;
    case Terrain::platform:
      return platform;
    case Terrain::thicket:
      return thicket;
    case Terrain::embers:
      return embers;
    case Terrain::furniture:
      return furniture.front();
    case Terrain::rubble:
      return rubble;
    case Terrain::flood:
      return flood;
    default:
      return wall;
  }
}

void ZoneCard::prepare(CardContext& context) {
  const auto& [box, cross, round, ring, gallery, hall, cave, cavern] = rooms;
  check_percentages(context, {{"rooms.box", box},
                              {"rooms.cross", cross},
                              {"rooms.round", round},
                              {"rooms.ring", ring},
                              {"rooms.gallery", gallery},
                              {"rooms.hall", hall},
                              {"rooms.cave", cave},
                              {"rooms.cavern", cavern},
                              {"features.pillars", features.pillars},
                              {"features.rows", features.rows},
                              {"features.pool", features.pool},
                              {"features.platform", features.platform},
                              {"features.thicket", features.thicket},
                              {"features.clutter", features.clutter},
                              {"features.hearth", features.hearth},
                              {"corridors", corridors},
                              {"doors", doors},
                              {"loops", loops}});
  context.within("vaults", vaults, 0, 5);
  if (box + cross + round + ring + gallery + hall + cave + cavern == 0) rooms.box = 1;
}

void ZoneCard::check(const Catalogue& cards, CardContext& context) const {
  const auto need = [&](const std::string& field, const CardId& block, Terrain terrain) {
    if (!block) context.error(field, "a zone needs a block for this");
    floors::check_block(cards, context, field, block, terrain);
  };
  const auto need_some = [&](const char* field, const std::vector<CardId>& blocks,
                             Terrain terrain) {
    if (blocks.empty()) context.error(field, "a zone needs at least one block for this");
    for (size_t at = 0; at < blocks.size(); ++at)
      need(fmt::format("{}.{}", field, at), blocks[at], terrain);
  };
  need_some("grounds", grounds, Terrain::floor);
  need_some("furniture", furniture, Terrain::furniture);
  need("wall", wall, Terrain::wall);
  need("door", door, Terrain::door);
  need("water", water, Terrain::water);
  need("platform", platform, Terrain::platform);
  need("thicket", thicket, Terrain::thicket);
  need("embers", embers, Terrain::embers);
  need("rubble", rubble, Terrain::rubble);
  need("flood", flood, Terrain::flood);
  floors::check_block(cards, context, "lamp", lamp, Terrain::furniture);
  floors::check_block(cards, context, "approach", approach, Terrain::floor);
  for (size_t at = 0; at < timelines.size(); ++at)
    context.require<TimelineCard>(cards, fmt::format("timelines.{}", at), timelines[at]);
}

void TimelineCard::prepare(CardContext& context) {
  if (!is_obstacle(obstacle)) context.error("obstacle", "an obstacle is \"rubble\" or \"flood\"");
  if (!is_open(fringe) || fringe == Terrain::embers || fringe == Terrain::door)
    context.error("fringe", "a fringe is \"floor\", \"water\", \"platform\" or \"thicket\"");
  context.within("spill", spill, 0, 30);
  context.within("creatures", creatures, 0, 3);
  context.within("finds", finds, 0, 3);
  if (growths.size() > most_growths)
    context.error("growths", fmt::format("a timeline has at most {} growths", most_growths));
  for (size_t at = 0; at < growths.size(); ++at) {
    const auto field = [&](const char* name) { return fmt::format("growths.{}.{}", at, name); };
    if (growths[at].terrain < Terrain::floor)
      context.error(field("terrain"), "walls are the same in every timeline; use \"rubble\"");
    context.within(field("cover"), growths[at].cover, 0, 50);
    context.within(field("patch"), growths[at].patch, 1, 100);
  }
}

void TimelineCard::check(const Catalogue& cards, CardContext& context) const {
  floors::check_block(cards, context, "block", block, obstacle);
  floors::check_block(cards, context, "fringe_block", fringe_block, fringe);
  for (size_t at = 0; at < growths.size(); ++at) {
    floors::check_block(cards, context, fmt::format("growths.{}.block", at), growths[at].block,
                        growths[at].terrain);
  }
}

namespace floors {

void check_block(const Catalogue& cards, CardContext& context, std::string_view field,
                 const CardId& block, Terrain terrain) {
  context.require<BlockCard>(cards, field, block);
  const auto* card = cards.find<BlockCard>(block);
  if (!card) return;
  const bool is_trodden = terrain == Terrain::floor || terrain == Terrain::water ||
                          terrain == Terrain::platform || terrain == Terrain::embers;
  if (is_trodden && !card->is_footing()) {
    context.warn(field, fmt::format("climbers walk on \"{}\", so give it the shape \"ground\" or "
                                    "\"liquid\"",
                                    card->name));
  } else if (!is_open(terrain) && terrain != Terrain::flood && card->is_footing()) {
    context.warn(field, fmt::format("\"{}\" bars the way, so give it the shape \"wall\" or "
                                    "\"thing\"",
                                    card->name));
  }
}

std::vector<const TimelineCard*> characters_of(const Catalogue& cards, const ZoneCard& zone,
                                               int timelines) {
  static const TimelineCard blank;
  std::vector<const TimelineCard*> characters;
  for (const auto& id : zone.timelines) {
    if (const auto* card = cards.find<TimelineCard>(id)) characters.push_back(card);
  }
  for (const auto* card : cards.all<TimelineCard>()) {
    if (std::ranges::count(characters, card) == 0) characters.push_back(card);
  }
  characters.resize(static_cast<size_t>(timelines), &blank);
  return characters;
}

}  // namespace floors
}  // namespace labyrinth
