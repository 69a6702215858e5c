#include "game/tower/noticing.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/agents/character.hpp"
#include "game/combat/forecast.hpp"
#include "game/combat/report.hpp"
#include "game/floors/vault_card.hpp"
#include "game/tower/pack.hpp"

namespace labyrinth::climbing {
namespace {

KnownExit& learn_exit(Ascent& ascent, Point point) {
  auto& exits = ascent.edit_bearings().exits;
  const auto known = std::ranges::find(exits, point, &KnownExit::point);
  return known != exits.end() ? *known : exits.emplace_back(KnownExit{point});
}

bool knows_exit(const Ascent& ascent, Point point) {
  return std::ranges::count(ascent.bearings().exits, point, &KnownExit::point) > 0;
}

/// Where no branch could open, there is nothing to mistake it for.
bool is_the_only_kind(const Ascent& ascent) {
  return ascent.tower.branches.empty() || ascent.climber.floor.branch ||
         ascent.climber.floor.depth == std::ssize(ascent.tower.storeys);
}

void notice_exit(Ascent& ascent, const FloorExit& exit) {
  const Point point{exit.x, exit.y};
  if (!ascent.lit.get(point) || knows_exit(ascent, point)) return;
  const bool familiar =
      exit.clue == ExitClue::surroundings &&
      (exit.branch ? contains(mastery_of(ascent.tx, ascent.agent).branches, exit.branch)
                   : mastery_of(ascent.tx, ascent.agent).deepest > ascent.climber.floor.depth);
  KnownExit& known = learn_exit(ascent, point);
  known.identified = familiar || is_the_only_kind(ascent);
  const std::string bearing = bearing_in_words(ascent.hero().point(), point);
  if (known.identified) {
    ascent.say(fmt::format(
        "You see an exit, {}: {}.{}", bearing, exit_label(ascent, known),
        familiar && !is_the_only_kind(ascent) ? " You know it by the ground about it." : ""));
  } else {
    ascent.say(fmt::format("You see an exit, {}, but not where it leads.", bearing));
    hint_once(ascent, "exit",
              "An exit leads up, or aside into a branch, and there is no way back. A sign or a "
              "terminal will say which; once you have been there, so may the ground about it.");
  }
  ascent.interrupt(Stopped::exit);
}

void read_sign(Ascent& ascent, const Feature& sign) {
  for (const FloorExit& exit : ascent.plan().exits) {
    if (exit.clue != ExitClue::sign || exit.sign != sign.point()) continue;
    const auto known =
        std::ranges::find(ascent.bearings().exits, Point{exit.x, exit.y}, &KnownExit::point);
    if (known != ascent.bearings().exits.end() && known->identified) continue;
    KnownExit& named = learn_exit(ascent, {exit.x, exit.y});
    named.identified = true;
    ascent.memory().see(ascent.climber.timeline, named.point());
    const auto* branch = ascent.tx.cards().find<BranchCard>(exit.branch);
    ascent.say(fmt::format(
        "A sign points to an exit, {}. It reads “{}”",
        bearing_in_words(ascent.hero().point(), named.point()),
        branch && !branch->sign.empty() ? branch->sign : exit_label(ascent, named) + '.'));
    ascent.interrupt(Stopped::exit);
  }
}

void notice_things(Ascent& ascent) {
  const int timeline = ascent.climber.timeline;
  const BitGrid& seen = ascent.memory().seen(timeline);
  const auto is_new = [&](Point point) { return ascent.lit.get(point) && !seen.get(point); };
  bool news = false;
  for (const Find& find : ascent.litter(timeline).finds) {
    if (!is_new(find.point())) continue;
    ascent.say(fmt::format("You see {}.", a_part(ascent, find.card)), true);
    news = true;
  }
  for (const Feature& feature : ascent.landing().features) {
    if (!feature.is_in(timeline) || !ascent.lit.get(feature.point())) continue;
    if (feature.kind == FeatureKind::sign) read_sign(ascent, feature);
    news |= is_new(feature.point()) && !knows_of(ascent, feature);
  }
  for (const FloorExit& exit : ascent.plan().exits) notice_exit(ascent, exit);
  if (!news) return;
  ascent.interrupt(Stopped::new_);
  if (ascent.bearings().explored) ascent.edit_bearings().explored = false;
}

void notice_creatures(Ascent& ascent) {
  for (const Fighter& fighter : ascent.fighters) {
    if (!fighter.creature || !fighter.stands() || !ascent.hero_sees(fighter)) continue;
    const int mark = fighter.id * 10 + ascent.climber.timeline;
    if (contains(ascent.bearings().noticed, mark)) continue;
    constexpr size_t most_remembered = 100;
    ascent.edit_bearings().noticed.push_back(mark);
    keep_last(ascent.edit_bearings().noticed, most_remembered);
    const bool in_sight = ascent.lit.get(fighter.point());
    ascent.interrupt(in_sight && ascent.are_foes(fighter, ascent.hero()) ? Stopped::danger
                                                                         : Stopped::new_);
  }
}

void enter_vault(Ascent& ascent) {
  for (const PlacedVault& vault : ascent.plan().vaults) {
    const Point corner{vault.x, vault.y};
    const Point offset = ascent.hero().point() - corner;
    if (offset.x < 0 || offset.y < 0 || offset.x >= vault.width || offset.y >= vault.height ||
        contains(ascent.bearings().visited, corner))
      continue;
    ascent.edit_bearings().visited.push_back(corner);
    ++ascent.edit_tally().discoveries;
    ascent.interrupt(Stopped::new_);
    if (const auto* card = ascent.tx.cards().find<VaultCard>(vault.vault))
      ascent.say(fmt::format("\n{}. {}\n", capitalize(card->name), card->description));
  }
}

/// Says whether it is used up.
bool tread_on(Ascent& ascent, const Feature& feature) {
  switch (feature.kind) {
    case FeatureKind::lore:
      if (!tell_some_lore(ascent)) ascent.say("You find a page, but you have read it before.");
      return true;
    case FeatureKind::event:
      ascent.scene_due = feature.card;
      ascent.interrupt(Stopped::event);
      return true;
    case FeatureKind::cage:
      ascent.say("You lift the latch of a cage.");
      ascent.interrupt(Stopped::event);
      befriend(ascent, creature_card(ascent.tx.cards(), feature.card));
      return true;
    case FeatureKind::terminal:
      if (contains(ascent.bearings().visited, feature.point())) return false;
      ascent.edit_bearings().visited.push_back(feature.point());
      ascent.say("A terminal clears its throat, and asks who you are.");
      ascent.interrupt(Stopped::terminal);
      return false;
    default:
      return false;
  }
}

bool learn(Ascent& ascent, const LoreCard& lore) {
  auto& known = ascent.tx.open<Character>(ascent.agent).lore;
  if (!add_once(known, lore.id)) return false;
  ++ascent.edit_tally().discoveries;
  ascent.say(fmt::format("\n{}. {}\n", lore.name, lore.description));
  return true;
}

}  // namespace

void Ascent::hero_moved() {
  const Point here = hero().point();
  path.push_back({here, climber.timeline});
  notice_what_is_in_sight(*this);
  enter_vault(*this);
  gather_finds(*this, false);
  for (size_t index = landing().features.size(); index-- > 0;) {
    const Feature feature = landing().features[index];
    if (feature.point() != here || !feature.is_in(climber.timeline) || !tread_on(*this, feature))
      continue;
    auto& features = tx.edit(landing()).features;
    features.erase(features.begin() + static_cast<std::ptrdiff_t>(index));
  }
}

void Ascent::blasted(std::span<const Point> cells) {
  for (const Point cell : cells) {
    if (ground.at(cell) != Footing::cover) continue;
    ground.set(cell, Footing::firm, 1);
    edit_litter().broken.push_back(cell);
    forget_ways();
  }
  const auto is_hit = [&](const Feature& each) {
    return each.kind == FeatureKind::sign && contains(cells, each.point());
  };
  if (std::ranges::any_of(landing().features, is_hit))
    std::erase_if(tx.edit(landing()).features, is_hit);
}

void notice_what_is_in_sight(Ascent& ascent) {
  notice_things(ascent);
  notice_creatures(ascent);
  ascent.memory().see(ascent.climber.timeline, ascent.lit);
  ascent.memory().sound_around(ascent.hero().point());
}

bool knows_of(Ascent& ascent, const Feature& feature) {
  Memory& memory = ascent.memory();
  return (feature.timeline == 0 ? memory.seen_anywhere() : memory.seen(feature.timeline))
      .get(feature.point());
}

const FloorExit& exit_at(const FloorPlan& plan, Point point) {
  return *std::ranges::find_if(
      plan.exits, [&](const FloorExit& exit) { return Point{exit.x, exit.y} == point; });
}

std::string exit_label(const Ascent& ascent, const KnownExit& known) {
  if (!known.identified) return "???";
  const Catalogue& cards = ascent.tx.cards();
  const FloorAddress& here = ascent.climber.floor;
  if (const auto* branch = cards.find<BranchCard>(exit_at(ascent.plan(), known.point()).branch))
    return branch->name;
  if (here.branch && storey_at(cards, ascent.tower, {here.depth, here.branch, here.storey + 1}))
    return "Further in";
  if (here.depth >= std::ssize(ascent.tower.storeys)) return "The summit";
  return fmt::format("{}, depth {}", floor_name(cards, ascent.climb.tower, {here.depth + 1}),
                     here.depth + 1);
}

void reveal_exits(Ascent& ascent) {
  auto exits = ascent.plan().exits;
  std::ranges::sort(exits, {}, [](const FloorExit& exit) { return Point{exit.x, exit.y}; });
  for (const FloorExit& exit : exits) {
    KnownExit& known = learn_exit(ascent, {exit.x, exit.y});
    known.identified = true;
    ascent.memory().see(ascent.climber.timeline, known.point());
    ascent.say(fmt::format("An exit lies {}: {}.",
                           bearing_in_words(ascent.hero().point(), known.point()),
                           exit_label(ascent, known)));
  }
}

void reveal_floor(Ascent& ascent) {
  const FloorPlan& plan = ascent.plan();
  BitGrid all(plan.width, plan.height);
  for (int y = 0; y < plan.height; ++y) {
    for (int x = 0; x < plan.width; ++x)
      all.set({x, y}, plan.at(ascent.climber.timeline, {x, y}) != Terrain::nothing);
  }
  ascent.memory().see(ascent.climber.timeline, all);
  ascent.edit_bearings().explored = false;
  ascent.say("The plan of the floor unrolls in your head.");
  reveal_exits(ascent);
}

bool tell_some_lore(Ascent& ascent) {
  const Catalogue& cards = ascent.tx.cards();
  const auto& known = ascent.tx.get<Character>(ascent.agent).lore;
  const LoreCard* anywhere = nullptr;
  // In the order written, so that a story can unfold; but this place's own come first.
  for (const auto* lore : cards.listed<LoreCard>("tag:tower")) {
    if (contains(known, lore->id)) continue;
    if (lore->has_tag(ascent.floor->zone) || lore->has_tag(ascent.climber.floor.branch))
      return learn(ascent, *lore);
    const bool local = std::ranges::any_of(lore->tags, [&](const std::string& tag) {
      return cards.find("zone", tag) || cards.find("branch", tag);
    });
    if (!local && !anywhere) anywhere = lore;
  }
  return anywhere && learn(ascent, *anywhere);
}

void tell_the_watchs_story(Ascent& ascent) {
  const auto& known = ascent.tx.get<Character>(ascent.agent).lore;
  const auto& story = ascent.tx.cards().listed<LoreCard>("tag:watch");
  // It keeps step with the climb: the last of it is not told on the first floor.
  const auto told_by_now = std::min(story.size(), static_cast<size_t>(ascent.floor->level));
  for (size_t at = 0; at < told_by_now; ++at) {
    if (!contains(known, story[at]->id) && learn(ascent, *story[at])) return;
  }
}

bool befriend(Ascent& ascent, const CreatureCard& card) {
  Fighter* ally = ascent.spawn(card, ascent.hero().point(), Mood::patrolling);
  if (!ally) return false;
  ally->ally = true;
  ++ascent.edit_tally().discoveries;
  ascent.say(fmt::format("{} comes with you.", capitalize(a(card))));
  return true;
}

}  // namespace labyrinth::climbing
