#include "game/floors/tower_card.hpp"

#include <algorithm>

#include "cards/card_context.hpp"
#include "cards/catalogue.hpp"
#include "game/floors/zone_card.hpp"

namespace labyrinth {
namespace {

constexpr int most_storeys = 30;
constexpr int most_branches_at_a_depth = 3;

void prepare_storey(Storey& storey, size_t at, int level, int fewest_shifts, CardContext& context) {
  const auto field = [&](std::string_view name) { return fmt::format("storeys.{}.{}", at, name); };
  if (storey.level == 0) storey.level = std::clamp(level, 1, Storey::highest_level);
  context.within(field("timelines"), storey.timelines, 2, TowerCard::most_timelines);
  context.within(field("width"), storey.width, Storey::narrowest, Storey::widest);
  context.within(field("height"), storey.height, Storey::shortest, Storey::tallest);
  context.within(field("level"), storey.level, 1, Storey::highest_level);
  if (storey.shifts)
    context.within(field("shifts"), *storey.shifts, fewest_shifts, Storey::most_shifts);
}

void check_storeys(const std::vector<Storey>& storeys, const Catalogue& cards,
                   CardContext& context) {
  if (storeys.empty() || storeys.size() > most_storeys)
    context.error("storeys", fmt::format("list from 1 to {} storeys", most_storeys));
  for (size_t at = 0; at < storeys.size(); ++at) {
    const auto field = fmt::format("storeys.{}.zone", at);
    if (!storeys[at].zone) context.error(field, "a storey needs a zone");
    context.require<ZoneCard>(cards, field, storeys[at].zone);
  }
}

CardId named_or_listed(const Catalogue& cards, const CardId& named, std::string_view listing) {
  const auto& listed = cards.listed<TowerCard>(listing);
  return named || listed.empty() ? named : listed.front()->id;
}

}  // namespace

void TowerCard::prepare(CardContext& context) {
  for (size_t at = 0; at < storeys.size(); ++at)
    prepare_storey(storeys[at], at, static_cast<int>(at) + 1, 1, context);
  context.within("creatures", creatures, 0, 10);
  context.within("finds", finds, 0, 10);
  context.within("menace", menace, 0, 3);
}

void TowerCard::check(const Catalogue& cards, CardContext& context) const {
  check_storeys(storeys, cards, context);
  std::map<int, int> opening_at;
  for (size_t at = 0; at < branches.size(); ++at) {
    const auto field = fmt::format("branches.{}", at);
    context.require<BranchCard>(cards, field, branches[at]);
    const auto* branch = cards.find<BranchCard>(branches[at]);
    if (!branch) continue;
    if (std::ranges::count(branches, branches[at]) > 1) {
      context.error(field, fmt::format("\"{}\" is listed twice", branch->name));
    } else if (branch->depth >= std::ssize(storeys)) {
      context.error(field, fmt::format("\"{}\" opens at depth {}, and this tower has no floor "
                                       "above that for it to come back to",
                                       branch->name, branch->depth));
    } else if (++opening_at[branch->depth] > most_branches_at_a_depth) {
      context.error(field, fmt::format("at most {} branches can open at depth {}",
                                       most_branches_at_a_depth, branch->depth));
    }
  }
}

void BranchCard::prepare(CardContext& context) {
  context.within("depth", depth, 1, most_storeys - 1);
  for (size_t at = 0; at < storeys.size(); ++at)
    prepare_storey(storeys[at], at, std::min(depth, most_storeys) + 1, 0, context);
}

void BranchCard::check(const Catalogue& cards, CardContext& context) const {
  check_storeys(storeys, cards, context);
  floors::check_block(cards, context, "surroundings", surroundings, Terrain::floor);
  for (size_t at = 0; at < events.size(); ++at)
    context.require(cards, "scene", fmt::format("events.{}", at), events[at], Severity::error);
}

CardId main_tower(const Catalogue& cards) {
  return named_or_listed(cards, cards.rules<TowerRules>().tower, "tag:main");
}

CardId lesson_tower(const Catalogue& cards) {
  return named_or_listed(cards, {}, "tag:lesson");
}

CardId dream_tower(const Catalogue& cards) {
  return named_or_listed(cards, cards.rules<TowerRules>().dream_tower, "tag:dream");
}

}  // namespace labyrinth
