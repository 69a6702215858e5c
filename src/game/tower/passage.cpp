#include "game/tower/passage.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/agents/looking.hpp"
#include "game/combat/report.hpp"
#include "game/tower/climb_view.hpp"
#include "game/tower/ending.hpp"
#include "game/tower/growth.hpp"
#include "game/tower/noticing.hpp"
#include "game/tower/roaming.hpp"
#include "game/tower/seals.hpp"
#include "game/tower/stocking.hpp"
#include "game/tower/warden.hpp"
#include "game/tower/watch.hpp"

namespace labyrinth::climbing {
namespace {

/// Nothing at the summit.
std::optional<FloorAddress> floor_beyond(const Ascent& ascent, const FloorExit& exit) {
  const FloorAddress& here = ascent.climber.floor;
  FloorAddress aside = exit.branch ? FloorAddress{here.depth, exit.branch}
                                   : FloorAddress{here.depth, here.branch, here.storey + 1};
  if (aside.branch && storey_at(ascent.tx.cards(), ascent.tower, aside)) return aside;
  const FloorAddress above{here.depth + 1};
  return storey_at(ascent.tx.cards(), ascent.tower, above) ? std::optional(above) : std::nullopt;
}

Reply take_exit(Ascent& ascent, const FloorExit& exit) {
  const auto beyond = floor_beyond(ascent, exit);
  if (!beyond) {
    ascent.ending = &summit_ending(ascent.tx, ascent.climb, ascent.agent);
    return {};
  }
  const FloorAddress left = ascent.climber.floor;
  const int alert = ascent.warden().alert / 3;
  const auto allies = gather_followers(ascent, false);
  ascent.save();
  set_on_floor(ascent.tx, ascent.climb, ascent.climber, *beyond);
  clear_floor(ascent.tx, ascent.climb, left);
  static_cast<Actor&>(ascent.hero()) = ascent.climber.body;
  ascent.load_floor();
  ascent.path.clear();
  ascent.flashes.clear();
  ascent.urged.clear();
  raise_alert(ascent, std::min(alert, ascent.rules.first_squad / 2) - ascent.warden().alert);
  set_down_followers(ascent, allies);
  if (!beyond->branch) {
    for (Fighter& each : ascent.fighters) each.wounds = each.is_ally() ? 0 : each.wounds;
    evolve(ascent);
  }
  return {.title = greet_floor(ascent)};
}

Result<Point> exit_meant(const Ascent& ascent, std::optional<int> number) {
  const auto& exits = ascent.bearings().exits;
  if (exits.empty()) return fail("no_exit", "You have found no exit yet. Explore.");
  if (number) {
    if (*number < 1 || *number > std::ssize(exits))
      return fail("bad_exit", "You know exits 1 to {}.", exits.size());
    return exits[static_cast<size_t>(*number - 1)].point();
  }
  if (std::ranges::count(exits, ascent.hero().point(), &KnownExit::point))
    return ascent.hero().point();
  if (exits.size() == 1) return exits.front().point();
  return fail("which_exit", "You know {} exits. Say which: ascend 1", exits.size());
}

Reply ascend(Ascent& ascent, const Ascend& args) {
  const auto point = exit_meant(ascent, args.exit);
  if (!point) return refuse(point.error());
  if (is_barred(ascent)) {
    return refuse("sealed",
                  "A seal closes the way on. {} The rift beside it leads back to the Pit.",
                  seals_demand(ascent))
        .offer("Take the rift", Retreat{});
  }
  if (auto unfinished = travel_to(ascent, *point, action("", args).line)) return *unfinished;
  const bool travelled = !ascent.steps.empty();
  if (is_sealed(ascent)) open_seal(ascent);
  Reply reply = take_exit(ascent, exit_at(ascent.plan(), *point));
  if (!travelled) return reply;
  ascent.steps.emplace_back(Ascend::verb);
  return reply.with(StoppedData{});
}

Reply retreat(Ascent& ascent, const Retreat& /*args*/) {
  const auto& features = ascent.landing().features;
  const auto rift = std::ranges::find(features, FeatureKind::rift, &Feature::kind);
  if (rift == features.end() || !knows_of(ascent, *rift)) {
    return refuse("no_rift", "You know of no rift on this floor. There is one beside each seal.{}",
                  ascent.climb.stakes == Stakes::dream ? " To end a dream, wake." : "");
  }
  if (auto unfinished = travel_to(ascent, rift->point(), Retreat::verb)) return *unfinished;
  ascent.climber.suspended = true;
  Agent& agent = ascent.tx.open<Agent>(ascent.agent);
  agent.elsewhere.clear();
  ascent.tx.tell(agent.id, describe_venue(ascent.tx, agent));
  return Reply{}.say(
      "The rift folds you up like a letter, and posts you to the foot of the Tower. Your climb "
      "will keep, wounds and all.");
}

void hint_at_branches(Ascent& ascent) {
  constexpr double chance_of_a_hint = 60;
  for (const FloorExit& exit : ascent.plan().exits) {
    const auto* branch = ascent.tx.cards().find<BranchCard>(exit.branch);
    if (branch && !branch->hint.empty() && ascent.dice().chance(chance_of_a_hint))
      ascent.say(branch->hint);
  }
}

}  // namespace

void set_on_floor(Transaction& tx, const Climb& climb, Climber& climber,
                  const FloorAddress& address) {
  const StoredFloor& floor = prepare_floor(tx, climb, address);
  Memory::forget(tx, climber.id);
  climber.floor = address;
  climber.timeline = 1;
  const auto* fray = tx.find<Fray>(fray_key(climb.id, address, 1));
  climber.body.set_due(fray ? fray->clock : 0);
  climber.body.move_to(floor.plan.start);
  climber.body.afflictions.clear();
  tx.put(climber);
  tx.open<Tally>(climber.id).route.push_back(address);
  if (climb.stakes == Stakes::dream) return;
  auto& mastery = tx.open<Mastery>(climber.agent);
  mastery.deepest = std::max(mastery.deepest, address.depth);
  if (address.branch) add_once(mastery.branches, address.branch);
}

std::string greet_floor(Ascent& ascent) {
  const Catalogue& cards = ascent.tx.cards();
  const FloorAddress& here = ascent.climber.floor;
  const auto& route = ascent.tx.get<Tally>(ascent.climber.id).route;
  const std::string name = floor_name(cards, ascent.climb.tower, here);
  const bool is_new = std::ranges::count(route, name, [&](const FloorAddress& each) {
                        return floor_name(cards, ascent.climb.tower, each);
                      }) == 1;
  const Card* place =
      here.branch ? cards.find("branch", here.branch) : cards.find("zone", ascent.floor->zone);
  if (place && is_new) ascent.say('\n' + place->description + '\n');
  ascent.say(fmt::format("This floor lies in {} timelines.", ascent.timelines()));
  hint_at_branches(ascent);
  if (is_barred(ascent)) {
    ascent.say("The way on from here is sealed. " + seals_demand(ascent));
  } else if (is_sealed(ascent)) {
    ascent.say("The way on from here is sealed, and wants a Relic.");
  }
  meet_creatures(ascent);
  notice_what_is_in_sight(ascent);
  return floor_title(ascent);
}

void add_passage(Rulebook& rulebook) {
  rulebook.add_verb({.help = "In a climb: go to a known exit, and take it."},
                    in_climb<Ascend, ascend>);
  rulebook.add_verb({.help = "In a climb: take the rift beside a seal, back to the Pit."},
                    in_climb<Retreat, retreat>);
}

}  // namespace labyrinth::climbing
