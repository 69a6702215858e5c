#include "game/tower/hacking.hpp"

#include <algorithm>

#include "base/grammar.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/combat/deeds.hpp"
#include "game/tower/noticing.hpp"
#include "game/tower/roaming.hpp"
#include "game/tower/warden.hpp"

namespace labyrinth::climbing {
namespace {

struct Hack {
  static constexpr std::string_view verb = "hack";
  std::optional<std::string> what;
};
LABYRINTH_FIELDS(Hack, what)

struct Request {
  std::string_view word;
  std::string_view label;
  int ease;
  void (*grant)(Ascent&);
};

void calm_the_warden(Ascent& ascent) {
  constexpr int calming = 30;
  raise_alert(ascent, -calming);
  ascent.say("You file yourself under furniture. The alert falls.");
}

/// The nearest foe in this timeline changes sides, and comes at once.
void take_control(Ascent& ascent) {
  Fighter* nearest = nullptr;
  const auto range = [&](const Fighter& each) {
    return distance(each.point(), ascent.hero().point());
  };
  for (Fighter& each : ascent.fighters) {
    if (each.stands() && ascent.are_foes(each, ascent.hero()) && !each.is(Quirk::still) &&
        each.creature->level <= ascent.floor->level + 1 &&
        (!nearest || range(each) < range(*nearest)))
      nearest = &each;
  }
  if (!nearest) return ascent.say("Nobody in this timeline is taking orders.");
  ascent.say("You put in a request for an escort.");
  if (befriend(ascent, *nearest->creature)) nearest->wounds = nearest->stats().health;
}

void read_the_archive(Ascent& ascent) {
  if (!tell_some_lore(ascent)) ascent.say("You have read all that it keeps.");
}

constexpr std::array<Request, 5> requests{{{"exits", "Find the exits", 80, reveal_exits},
                                           {"lore", "Read the archive", 90, read_the_archive},
                                           {"map", "Map the floor", 65, reveal_floor},
                                           {"calm", "Calm the warden", 65, calm_the_warden},
                                           {"control", "Take over a creature", 50, take_control}}};

int chance_of(const Ascent& ascent, const Request& request) {
  const Stats& stats = ascent.prowess.stats;
  return std::clamp(
      request.ease - 2 * ascent.floor->level + 4 * (stats.intelligence - 5) + stats.hacking, 5, 95);
}

bool is_worth_asking(Ascent& ascent, const Request& request) {
  constexpr int worth_calming = 10;
  const auto& hacked = ascent.bearings().hacked;
  if (request.grant == calm_the_warden) return ascent.warden().alert >= worth_calming;
  if (request.grant == reveal_exits && contains(hacked, "map")) return false;
  return !contains(hacked, request.word);
}

const Feature* nearest_terminal(Ascent& ascent) {
  const Feature* nearest = nullptr;
  const auto range = [&](const Feature& each) { return distance(each, ascent.hero().point()); };
  for (const Feature& each : ascent.landing().features) {
    if (each.kind == FeatureKind::terminal && each.uses > 0 &&
        (!nearest || range(each) < range(*nearest)) && (range(each) <= 1 || knows_of(ascent, each)))
      nearest = &each;
  }
  return nearest;
}

Reply hack(Ascent& ascent, const Hack& args) {
  const Feature* terminal = nearest_terminal(ascent);
  if (!terminal)
    return refuse("no_terminal", "You know of no terminal here that will still talk to you.");
  const auto* request = std::ranges::find(requests, fold(args.what.value_or("")), &Request::word);
  if (args.what && request == requests.end())
    return refuse("bad_arguments",
                  "A terminal knows exits, lore, map, calm and control, but not \"{}\".",
                  *args.what);
  const Point point = terminal->point();
  if (distance(point, ascent.hero().point()) > 1) {
    if (auto unfinished = travel_to(ascent, point, Hack::verb)) return *unfinished;
  }
  auto& features = ascent.tx.edit(ascent.landing()).features;
  int& uses = std::ranges::find_if(features, [&](const Feature& each) {
                return each.kind == FeatureKind::terminal && each.point() == point;
              })->uses;
  if (!args.what) {
    ascent.urged = hacks_at_hand(ascent);
    return Reply{}.say("It will hear {}. Each one that fails alerts the warden.",
                       counted(uses, "more request"));
  }
  const bool last = --uses == 0;
  if (ascent.dice().chance(chance_of(ascent, *request))) {
    request->grant(ascent);
    add_once(ascent.edit_bearings().hacked, std::string(request->word));
  } else {
    ascent.say("“I shall have to tell somebody about this,” says the terminal, and does.");
    raise_alert(ascent, ascent.rules.alert_for_failed_hack);
  }
  if (last) ascent.say("The screen goes dark.");
  spend_time(ascent, one_turn);
  return {};
}

}  // namespace

std::vector<Action> hacks_at_hand(Ascent& ascent) {
  const bool any_near = std::ranges::any_of(ascent.landing().features, [&](const Feature& each) {
    return each.kind == FeatureKind::terminal && each.uses > 0 &&
           distance(each, ascent.hero().point()) <= 1;
  });
  std::vector<Action> actions;
  for (const Request& request : requests) {
    if (any_near && is_worth_asking(ascent, request))
      actions.push_back(action(fmt::format("{} ({}%)", request.label, chance_of(ascent, request)),
                               Hack{std::string(request.word)}));
  }
  return actions;
}

void add_hacking(Rulebook& rulebook) {
  rulebook.add_verb({.help = "In a climb: ask a terminal for exits, lore, map, calm or control."},
                    in_climb<Hack, hack>);
}

}  // namespace labyrinth::climbing
