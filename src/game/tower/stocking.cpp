#include "game/tower/stocking.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "game/scenes/scene_card.hpp"

namespace labyrinth::climbing {
namespace {

constexpr int terminal_uses = 3;
constexpr int levels_above = 2;  ///< For guardians and prizes.

/// The further from `level` the rarer, and those above it rarer than those below.
double suitability(int own, int level) {
  constexpr double as_a_last_resort = 1e-6;
  const int gap = own - level;
  return gap == 0                ? 4
         : gap == -1             ? 2.5
         : gap == 1 && level > 1 ? 1
                                 : as_a_last_resort / (gap * gap);
}

template <class Kind, class Weigh>
const Kind* draw_card(const std::vector<const Kind*>& cards, Dice& dice, const CardId& zone,
                      std::string_view preferred, Weigh weigh) {
  std::vector<double> weights;
  weights.reserve(cards.size());
  for (const Kind* card : cards) {
    const double local = card->zones.empty() ? 1 : contains(card->zones, zone) ? 3 : 0;
    weights.push_back(weigh(*card) * local * (card->has_tag(preferred) ? 1000 : 1));
  }
  const auto drawn = dice.weighted(weights);
  return drawn ? cards[*drawn] : nullptr;
}

class Stocker {
 public:
  Stocker(Transaction& tx, const Climb& climb, const FloorAddress& address,
          const StoredFloor& floor)
      : tx_(tx),
        climb_(climb),
        address_(address),
        floor_(floor),
        tower_(tower_card(tx.cards(), climb.tower)),
        dice_(tx.fixed_dice(fmt::format("stock/{}/{}", climb.seed, address_key(address)))),
        landing_(tx.open<Landing>(landing_key(climb.id, address))) {
    if (const auto* branch = tx.cards().find<BranchCard>(address.branch)) {
      // Dealt once for the whole branch, so that no event comes twice.
      auto events = branch->events;
      tx.fixed_dice(fmt::format("events/{}/{}", climb.seed, branch->id.text)).shuffle(events);
      for (size_t at = 0; at < events.size(); ++at) {
        if (std::cmp_equal(at % branch->storeys.size(), address.storey))
          events_.push_back(events[at]);
      }
    }
  }

  void stock() {
    for (const FloorExit& exit : floor_.plan.exits) {
      if (exit.clue == ExitClue::sign) landing_.features.push_back({exit.sign, FeatureKind::sign});
    }
    for (const Spot& spot : floor_.plan.spots) fill(spot);
  }

 private:
  void fill(const Spot& spot) {
    const auto feature = [&](FeatureKind kind, const CardId& card = {}, int uses = 0) {
      landing_.features.push_back({{spot.x, spot.y}, kind, spot.timeline, card, uses});
    };
    switch (spot.kind) {
      case SpotKind::find:
        return lay_find(spot, floor_.level);
      case SpotKind::prize:
        return lay_find(spot, floor_.level + levels_above);
      case SpotKind::creature:
        return post_creatures(spot, floor_.level + tower_.menace, {});
      case SpotKind::guardian:
        return post_creatures(spot, floor_.level + tower_.menace + levels_above, Mood::asleep);
      case SpotKind::terminal:
        return feature(FeatureKind::terminal, {}, terminal_uses);
      case SpotKind::lore:
        return feature(FeatureKind::lore);
      case SpotKind::rift:
        if (floor_.sealed) feature(FeatureKind::rift);
        return;
      case SpotKind::ally:
        if (const auto* card =
                draw_creature(tx_.cards(), dice_, "ally", floor_.level, floor_.zone, spot.tag))
          feature(FeatureKind::cage, card->id);
        return;
      case SpotKind::event:
        if (events_.empty() || climb_.stakes == Stakes::dream) return;
        feature(FeatureKind::event, events_.back());
        events_.pop_back();
    }
  }

  std::string key_of(const Spot& spot) const {
    return fray_key(climb_.id, address_, std::max(1, spot.timeline));
  }

  void lay_find(const Spot& spot, int level) {
    const bool part = tower_.parts && spot.tag != "potion" &&
                      (!spot.tag.empty() || spot.kind == SpotKind::prize || dice_.chance(60));
    const auto* card = draw_card(
        tx_.cards().all<PartCard>(), dice_, floor_.zone, spot.tag, [&](const PartCard& each) {
          if (!each.suits(tower_) || each.is_consumable() == part) return 0.0;
          if (each.harmful && spot.kind == SpotKind::prize) return 0.0;
          // A consumable never goes out of date.
          const double fit = !part && each.level <= level ? 4 : suitability(each.level, level);
          return fit * each.discovery * (name_of_choice(each.slot) == spot.tag ? 1000 : 1);
        });
    if (card) tx_.open<Litter>(key_of(spot)).finds.push_back({{spot.x, spot.y}, card->id});
  }

  void post_creatures(const Spot& spot, int level, std::optional<Mood> mood) {
    const auto* card = draw_creature(tx_.cards(), dice_, "tower", level, floor_.zone, spot.tag);
    if (!card) return;
    auto& fray = tx_.open<Fray>(key_of(spot));
    constexpr double napping = 25;
    const bool naps = card->starts == Mood::patrolling && dice_.chance(napping);
    const Mood start = mood.value_or(naps ? Mood::asleep : card->starts);
    // Room is left for the warden's squads.
    constexpr size_t most_posted = Fray::most_creatures - 8;
    for (int cell = 0, left = card->group;
         cell < 9 && left > 0 && fray.creatures.size() < most_posted; ++cell) {
      const Point point = Point{spot.x, spot.y} +
                          (cell == 0 ? Point{} : offset_of(static_cast<Direction>(cell - 1)));
      const Terrain terrain = floor_.plan.at(std::max(1, spot.timeline), point);
      if (!is_open(terrain) || terrain == Terrain::embers ||
          std::ranges::find(fray.creatures, point, &Actor::point) != fray.creatures.end())
        continue;
      fray.creatures.push_back({point, ++fray.last_id, card->id, 0, 0, start});
      --left;
    }
  }

  Transaction& tx_;
  const Climb& climb_;
  const FloorAddress& address_;
  const StoredFloor& floor_;
  const TowerCard& tower_;
  Dice dice_;
  Landing& landing_;
  std::vector<CardId> events_;
};

const StoredFloor& stored_floor(Transaction& tx, const Climb& climb, const FloorAddress& address) {
  const std::string key = plan_key(climb, address);
  if (const auto* stored = tx.find<StoredFloor>(key)) return *stored;
  const TowerCard& tower = tower_card(tx.cards(), climb.tower);
  const Storey& storey = *storey_at(tx.cards(), tower, address);
  Dice dice = tx.fixed_dice(fmt::format("floor/{}/{}", climb.plans, address_key(address)));
  return tx.put(
      StoredFloor{key, generate_floor(tx.cards(), tower, address, dice), storey.zone,
                  storey.level > 0 ? storey.level : address.depth,
                  storey.sealed && climb.stakes == Stakes::life && tx.rules<TowerRules>().seals});
}

}  // namespace

const StoredFloor& prepare_floor(Transaction& tx, const Climb& climb, const FloorAddress& address) {
  const StoredFloor& floor = stored_floor(tx, climb, address);
  if (!tx.find<Landing>(landing_key(climb.id, address))) Stocker(tx, climb, address, floor).stock();
  return floor;
}

void clear_floor(Transaction& tx, const Climb& climb, const FloorAddress& address) {
  for (const auto& member : climb.members) {
    const auto* climber = tx.find<Climber>(climber_key(member, climb.stakes == Stakes::dream));
    if (climber && climber->floor == address) return;
  }
  for (int timeline = 1; timeline <= TowerCard::most_timelines; ++timeline) {
    tx.erase<Fray>(fray_key(climb.id, address, timeline));
    tx.erase<Litter>(fray_key(climb.id, address, timeline));
  }
  tx.erase<Landing>(landing_key(climb.id, address));
  tx.erase<Warden>(landing_key(climb.id, address));
  if (climb.stakes != Stakes::life) tx.erase<StoredFloor>(plan_key(climb, address));
}

const CreatureCard* draw_creature(const Catalogue& cards, Dice& dice, std::string_view tag,
                                  int level, const CardId& zone, std::string_view preferred) {
  return draw_card(cards.listed<CreatureCard>(fmt::format("tag:{}", tag)), dice, zone, preferred,
                   [&](const CreatureCard& card) { return suitability(card.level, level); });
}

}  // namespace labyrinth::climbing
