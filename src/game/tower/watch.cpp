#include "game/tower/watch.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/combat/blows.hpp"
#include "game/combat/deeds.hpp"
#include "game/combat/effects.hpp"
#include "game/combat/report.hpp"
#include "game/tower/noticing.hpp"
#include "game/tower/warden.hpp"

namespace labyrinth::climbing {
namespace {

constexpr int following_range = 6;

bool has_foe_beside(Ascent& ascent, int timeline) {
  const Point here = ascent.hero().point();
  if (timeline == ascent.climber.timeline) {
    return std::ranges::any_of(ascent.fighters, [&](const Fighter& each) {
      return each.stands() && distance(each.point(), here) <= 1 &&
             ascent.are_foes(each, ascent.hero());
    });
  }
  const auto* fray = ascent.tx.find<Fray>(ascent.key_of(timeline));
  return fray && std::ranges::any_of(fray->creatures, [&](const Actor& each) {
           return distance(each.point(), here) <= 1 &&
                  !each.ally.value_or(creature_card(ascent.tx.cards(), each.card).peaceful);
         });
}

void slip_into(Ascent& ascent, int timeline) {
  Fighter& hero = ascent.hero();
  const auto followers = gather_followers(ascent, true);
  // Whoever is left behind saw the hero vanish, and will look for them there.
  for (Fighter& each : ascent.fighters) {
    if (each.creature && each.mood == Mood::hunting) each.mood = Mood::searching;
  }
  ascent.store_timeline();
  ascent.climber.timeline = timeline;
  const auto* fray = ascent.tx.find<Fray>(ascent.key_of(timeline));
  hero.set_due(fray ? fray->clock : 0);
  ascent.load_timeline();
  for (Fighter& each : ascent.fighters) {
    if (!each.creature || each.point() != hero.point()) continue;
    if (const auto aside = ascent.free_cell_near(hero.point(), following_range))
      each.move_to(*aside);
  }
  set_down_followers(ascent, followers);
  ascent.flashes.push_back({FlashKind::shift, hero.point(), hero.point(), timeline});
  set_down(ascent, hero, hero.point());
  meet_creatures(ascent);
}

}  // namespace

std::vector<const TimelineCard*> timeline_cards(const Ascent& ascent) {
  static const TimelineCard plain;
  std::vector<const TimelineCard*> cards;
  cards.reserve(ascent.plan().characters.size());
  for (const CardId& id : ascent.plan().characters) {
    const auto* card = ascent.tx.cards().find<TimelineCard>(id);
    cards.push_back(card ? card : &plain);
  }
  return cards;
}

std::vector<WatchHand> read_watch(Ascent& ascent) {
  std::vector<WatchHand> hands;
  for (const TimelineCard* card : timeline_cards(ascent)) {
    const int number = static_cast<int>(hands.size()) + 1;
    const bool open = number == ascent.climber.timeline ||
                      is_open(ascent.plan().at(number, ascent.hero().point()));
    hands.push_back({number, open, open && has_foe_beside(ascent, number), card->name,
                     card->color.empty() ? "#c8c0b0" : card->color, card->weather});
  }
  return hands;
}

std::vector<int> timelines_open_at(const Ascent& ascent, Point point) {
  std::vector<int> open;
  for (int timeline = 1; timeline <= ascent.timelines(); ++timeline) {
    if (timeline != ascent.climber.timeline && is_open(ascent.plan().at(timeline, point)))
      open.push_back(timeline);
  }
  return open;
}

std::optional<int> Ascent::refuge() {
  for (const int timeline : timelines_open_at(*this, hero().point())) {
    if (!has_foe_beside(*this, timeline) && plan().at(timeline, hero().point()) != Terrain::embers)
      return timeline;
  }
  return {};
}

Result<> Ascent::shift(int timeline) {
  if (timeline < 1 || timeline > timelines())
    return fail("bad_timeline", "This floor has timelines 1 to {}.", timelines());
  if (timeline == climber.timeline)
    return fail("bad_timeline", "You are in timeline {} already.", timeline);
  if (!is_open(plan().at(timeline, hero().point())))
    return fail("blocked",
                "The watch will not turn: in timeline {} this cell is blocked. Try from another.",
                timeline);
  if (has(hero(), EffectKind::root))
    return fail("rooted", "You are held fast, even against the watch. Wait for it to pass.");

  const bool quick = hero().is(Quirk::quick_shift);
  const int from = climber.timeline;
  if (!hero().is(Quirk::quiet_shift)) raise_alert(*this, rules.alert_for_shift);
  if (!quick) spend_time(*this, one_turn);
  // The turn may have killed the hero, or thrown them somewhere that the timeline is closed.
  if (!hero().stands() || climber.timeline != from || !is_open(plan().at(timeline, hero().point())))
    return {};
  const std::string& name = timeline_cards(*this)[static_cast<size_t>(timeline - 1)]->name;
  say(fmt::format("You slip into timeline {}{}{}.", timeline, name.empty() ? "" : ", ", name),
      true);
  slip_into(*this, timeline);
  if (!bearings().shifted) {
    edit_bearings().shifted = true;
    tell_the_watchs_story(*this);
  }
  reflex(*this, hero(), MoveRole::on_shift, nullptr);
  if (quick) spend_time(*this, one_turn);
  settle();
  return {};
}

void shunt(Ascent& ascent) {
  const auto open = timelines_open_at(ascent, ascent.hero().point());
  if (open.empty()) return;
  const int timeline = ascent.dice().pick(open);
  ascent.say(fmt::format("The watch spins, and you are thrown into timeline {}.", timeline));
  ascent.interrupt(Stopped::danger);
  slip_into(ascent, timeline);
}

void rewind_to_start(Ascent& ascent) {
  ascent.say(
      "There is no way on from here in any timeline. The watch sighs, and winds you back to where "
      "you came in.");
  ascent.hero().move_to(ascent.plan().start);
  slip_into(ascent, 1);
}

std::vector<Actor> gather_followers(Ascent& ascent, bool hunters) {
  std::vector<Actor> followers;
  for (Fighter& each : ascent.fighters) {
    if (!each.creature || !each.stands() ||
        distance(each.point(), ascent.hero().point()) > following_range)
      continue;
    const bool pursues = hunters && each.is(Quirk::shifts) && each.mood == Mood::hunting;
    if (each.is(Quirk::still) || (!each.is_ally() && !pursues)) continue;
    followers.push_back(each);
    each.wounds = each.stats().health;
  }
  return followers;
}

void set_down_followers(Ascent& ascent, const std::vector<Actor>& followers) {
  for (Actor actor : followers) {
    Fighter* arrival = ascent.spawn(creature_card(ascent.tx.cards(), actor.card),
                                    ascent.hero().point(), actor.mood);
    if (!arrival) continue;
    actor.set_due(arrival->due);
    actor.move_to(arrival->point());
    actor.id = arrival->id;
    actor.windup.reset();
    static_cast<Actor&>(*arrival) = actor;
    if (!actor.is_ally())
      ascent.say_of(*arrival, ascent.does(*arrival, "follow") + " you through.");
  }
}

}  // namespace labyrinth::climbing
