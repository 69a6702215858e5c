#include "game/tower/roaming.hpp"

#include "base/grammar.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/agents/movement.hpp"
#include "game/combat/deeds.hpp"
#include "game/combat/minds.hpp"
#include "game/combat/odds.hpp"
#include "game/combat/report.hpp"
#include "game/doors/exploring.hpp"
#include "game/tower/floor_terrain.hpp"
#include "game/tower/frame.hpp"
#include "game/tower/noticing.hpp"
#include "game/tower/pack.hpp"
#include "game/tower/watch.hpp"
#include "game/tower/wayfinding.hpp"

namespace labyrinth::climbing {
namespace {

constexpr int most_turns = 300;

struct Scout {
  static constexpr std::string_view verb = "scout";
};
LABYRINTH_NO_FIELDS(Scout)

/// What an autonomous walk is for.
struct Errand {
  Reach reach = Reach::any_timeline;
  Stopped least_reason = Stopped::event;  ///< Lighter ones do not stop it.
  bool fills_slots = false;
  std::function<bool(const Footfall&)> is_goal;
  /// Before goals are judged, after each turn. Gives the lures.
  std::function<std::span<const Footfall>()> take_stock;
};

std::vector<int> hunters_in_view(Ascent& ascent) {
  std::vector<int> hunters;
  for (const Fighter& each : ascent.fighters) {
    if (each.creature && each.mood == Mood::hunting && is_engaging(ascent, ascent.hero(), each))
      hunters.push_back(each.id * 10 + ascent.climber.timeline);
  }
  return hunters;
}

/// Watches for reasons to give the turn back.
class Vigil {
 public:
  explicit Vigil(Ascent& ascent)
      : ascent_(ascent), harm_(ascent.harm_taken), hunters_(hunters_in_view(ascent)) {}

  std::optional<Stopped> reason(Stopped least) {
    if (!ascent_.hero().stands() || ascent_.harm_taken > harm_) return Stopped::hurt;
    for (const int hunter : hunters_in_view(ascent_)) {
      if (!contains(hunters_, hunter)) return Stopped::danger;
    }
    if (is_marked(ascent_, ascent_.hero().point())) return Stopped::danger;
    const auto interruption = std::exchange(ascent_.interruption, {});
    if (interruption && *interruption <= least) return interruption;
    if (ascent_.scene_due) return Stopped::event;
    return ascent_.turns_taken >= most_turns ? std::optional(Stopped::tired) : std::nullopt;
  }

 private:
  Ascent& ascent_;
  int harm_;
  std::vector<int> hunters_;
};

/// Gives a reason if the leg cannot be taken.
std::optional<Stopped> take_leg(Ascent& ascent, const Footfall& leg) {
  Deed deed{.kind = Deed::Kind::shift, .timeline = leg.timeline};
  if (leg.timeline == ascent.climber.timeline) {
    deed = {Deed::Kind::step, direction_to(ascent.hero().point(), leg)};
    const Fighter* other = ascent.fighter_at(leg);
    if (other && ascent.are_foes(*other, ascent.hero())) {
      ascent.say(ascent.does(*other, "are") + " in your way.");
      ascent.urged.push_back(action("Fight it", Fight{std::to_string(other->id)}));
      return Stopped::danger;
    }
  } else if (ascent.tower.is_lesson() && !ascent.bearings().shifted &&
             !ascent.is_confirmed("shift")) {
    ascent.say(fmt::format(
        "\nThe way on is blocked, and the watch tugs at its chain. The same walls stand in "
        "timeline {0}, but other things have happened there. Turn it: \"shift {0}\".\n",
        leg.timeline));
    ascent.urged.push_back(
        action(fmt::format("Turn the watch to {}", leg.timeline), Shift{leg.timeline}));
    return Stopped::event;
  } else {
    hint_once(ascent, "shift",
              "What blocks one timeline is often clear in another, so you turn the watch. Shifting "
              "takes a turn and stirs the warden; \"shift\" and a number does it by hand.");
  }
  if (!take_turn(ascent, deed)) std::ignore = take_turn(ascent, {});
  return {};
}

Stopped run_errand(Ascent& ascent, const Errand& errand) {
  Vigil vigil(ascent);
  std::vector<Footfall> route;  // Backwards, so that the next leg is last.
  ascent.interruption.reset();
  while (true) {
    const auto lures = errand.take_stock ? errand.take_stock() : std::span<const Footfall>();
    const Footfall here{ascent.hero().point(), ascent.climber.timeline};
    if (const Part* spare = errand.fills_slots ? spare_for_empty_slot(ascent) : nullptr) {
      fit_part(ascent, spare->id);
    } else {
      const bool on_course =
          !route.empty() && errand.is_goal(route.front()) &&
          std::ranges::all_of(
              route, [&](const Footfall& leg) { return seems_open(ascent, leg, errand.reach); }) &&
          distance(here, route.back()) == (route.back().timeline == here.timeline ? 1 : 0);
      if (!on_course) {
        auto found = find_route(ascent, errand.reach, errand.is_goal, lures);
        if (!found || found->empty()) return Stopped::done;
        route.assign(found->rbegin(), found->rend());
      }
      if (const auto stopped = take_leg(ascent, route.back())) return *stopped;
      route.pop_back();
    }
    if (const auto reason = vigil.reason(errand.least_reason)) return *reason;
  }
}

/// The cells worth walking to: finds, features, and the edge of the known.
class Curiosity {
 public:
  Curiosity(Ascent& ascent, bool this_timeline) : ascent_(ascent), this_timeline_(this_timeline) {}

  std::span<const Footfall> take_stock() {
    lures_.clear();
    for (int timeline = 1; timeline <= ascent_.timelines(); ++timeline) {
      for (const Find& find : ascent_.litter(timeline).finds) {
        if (ascent_.memory().seen(timeline).get(find) && is_worth_fetching(ascent_, find))
          lures_.push_back({find, timeline});
      }
    }
    for (const Feature& feature : ascent_.landing().features) {
      const bool lures = feature.kind != FeatureKind::sign && feature.kind != FeatureKind::rift &&
                         (feature.kind != FeatureKind::terminal ||
                          !contains(ascent_.bearings().visited, feature.point()));
      if (lures && knows_of(ascent_, feature)) lures_.push_back({feature, feature.timeline});
    }
    return lures_;
  }

  bool is_drawn_to(const Footfall& cell) {
    if (Point(cell) == ascent_.hero().point() && cell.timeline == ascent_.climber.timeline)
      return false;
    for (const Footfall& lure : lures_) {
      if (Point(lure) == Point(cell) && (lure.timeline == 0 || lure.timeline == cell.timeline))
        return true;
    }
    const BitGrid& anywhere = ascent_.memory().seen_anywhere();
    return std::ranges::any_of(all_directions, [&](Direction direction) {
      const Point next = cell + offset_of(direction);
      if (!anywhere.get(next)) return anywhere.contains(next);
      return this_timeline_ && !ascent_.memory().seen(cell.timeline).get(next) &&
             ascent_.plan().at(cell.timeline, next) > Terrain::wall;
    });
  }

 private:
  Ascent& ascent_;
  bool this_timeline_;
  std::vector<Footfall> lures_;
};

/// Nothing unless walking on needs confirming first.
std::optional<Reply> question_danger(Ascent& ascent, std::string_view errand) {
  const Fighter* foe = pursuer_of(ascent);
  if (!foe || ascent.is_confirmed(errand)) return {};
  return Reply{}
      .say("{} after you. Give the same command again to walk on regardless.",
           ascent.does(*foe, "are"))
      .with(StoppedData{Stopped::danger});
}

bool is_stranded(Ascent& ascent) {
  const auto exits = ascent.ways_out();
  return !find_route(ascent, Reach::long_shots, [&](const Footfall& cell) {
    return Point(cell) == ascent.plan().start || contains(exits, Point(cell));
  });
}

Reply roam(Ascent& ascent, std::string_view verb, Reach reach, Stopped least_reason) {
  if (auto question = question_danger(ascent, verb)) return *question;
  if (!ascent.kit().decisions.empty() && !pursuer_of(ascent))
    return Reply{}.with(StoppedData{Stopped::choice});
  Curiosity curiosity(ascent, reach == Reach::this_timeline);
  Errand errand{reach, least_reason, true,
                [&](const Footfall& cell) { return curiosity.is_drawn_to(cell); },
                [&] { return curiosity.take_stock(); }};
  Stopped stopped = run_errand(ascent, errand);
  if (stopped == Stopped::done && reach == Reach::any_timeline &&
      ascent.bearings().exits.size() < 2 &&
      !std::ranges::any_of(ascent.bearings().exits, [&](const KnownExit& known) {
        return known.identified && !exit_at(ascent.plan(), known).branch;
      })) {
    errand.reach = Reach::long_shots;
    stopped = run_errand(ascent, errand);
  }
  Reply reply;
  if (stopped == Stopped::done && reach != Reach::this_timeline && is_stranded(ascent)) {
    rewind_to_start(ascent);
  } else if (stopped == Stopped::done && reach == Reach::this_timeline) {
    reply.say("You have seen all that you can reach in this timeline.");
  } else if (stopped == Stopped::done) {
    ascent.edit_bearings().explored = true;
    reply.say("You have been everywhere on this floor, in one timeline or another.");
  }
  return reply.with(StoppedData{stopped});
}

Reply explore_floor(Ascent& ascent, const Explore& /*args*/) {
  return roam(ascent, Explore::verb, Reach::any_timeline, Stopped::event);
}

Reply scout_floor(Ascent& ascent, const Scout& /*args*/) {
  return roam(ascent, Scout::verb, Reach::any_timeline, Stopped::new_);
}

Reply sweep_timeline(Ascent& ascent, const Sweep& /*args*/) {
  return roam(ascent, Sweep::verb, Reach::this_timeline, Stopped::event);
}

Reply walk_floor(Ascent& ascent, const Walk& args) {
  const Point goal{args.x, args.y};
  if (distance(goal, ascent.hero().point()) == 1 && ascent.plan().contains(goal))
    return step_on_floor(ascent,
                         {std::string(name_of_choice(direction_to(ascent.hero().point(), goal)))});
  if (const Fighter* other = ascent.fighter_at(goal);
      other && ascent.hero_sees(*other) && ascent.are_foes(*other, ascent.hero()))
    return obey(ascent, Fight{std::to_string(other->id)});
  return travel_to(ascent, goal, action("", args).line).value_or(Reply{}.with(StoppedData{}));
}

Reply rest(Ascent& ascent, const Rest& /*args*/) {
  if (pursuer_of(ascent)) return refuse("in_fight", "You cannot rest with a foe after you.");
  if (!needs_rest(ascent)) {
    return refuse("rested", "{}",
                  ascent.hero().wounds > 0 ? "Rest will not mend your core. The next depth will."
                                           : "You are as rested as you can be.");
  }
  Vigil vigil(ascent);
  std::optional<Stopped> stopped;
  while (!stopped && needs_rest(ascent)) {
    std::ignore = take_turn(ascent, {});
    stopped = vigil.reason(Stopped::event);
  }
  return Reply{}
      .say("You rest for {}.", counted(ascent.turns_taken, "turn"))
      .with(StoppedData{stopped.value_or(Stopped::done)});
}

}  // namespace

Fighter* pursuer_of(Ascent& ascent) {
  Fighter* foe = target_of(ascent, ascent.hero());
  return foe && (peril_of(ascent, ascent.hero()) > 0 || can_get_at(ascent, *foe)) ? foe : nullptr;
}

Reply step_on_floor(Ascent& ascent, const Step& args) {
  const auto direction = parse_direction(args.direction);
  if (!direction)
    return refuse("bad_arguments", "\"{}\" is not a direction. Try n, ne, e, se, s, sw, w or nw.",
                  args.direction);
  const Point to = ascent.hero().point() + offset_of(*direction);
  if (!ascent.ground.is_open(to)) {
    Reply refusal = refuse("blocked", "In your way: {}.", block_at(ascent, to).name);
    std::vector<std::string> numbers;
    for (const int timeline : timelines_open_at(ascent, to)) {
      numbers.push_back(std::to_string(timeline));
      if (is_open(ascent.plan().at(timeline, ascent.hero().point())))
        refusal.offer("Shift to " + numbers.back(), Shift{timeline});
    }
    if (!numbers.empty())
      refusal.error->message += fmt::format(" The watch finds it clear in timeline{} {}.",
                                            numbers.size() > 1 ? "s" : "", join_prose(numbers));
    return refusal;
  }
  const Fighter& hero = ascent.hero();
  const bool burns = ascent.ground.at(to) == Footing::embers && !ascent.fighter_at(to) &&
                     !hero.is(Quirk::flies) && !hero.is(Quirk::fireproof);
  if (burns && !ascent.is_confirmed("embers"))
    return Reply{}.say("That will burn you. Step there again if you mean it.");
  return step_or_strike(ascent, *direction);
}

std::optional<Reply> travel_to(Ascent& ascent, Point goal, std::string_view errand) {
  if (ascent.hero().point() == goal) return {};
  const auto is_goal = [&](const Footfall& cell) { return Point(cell) == goal; };
  constexpr std::array reaches{Reach::any_timeline, Reach::unexplored, Reach::long_shots};
  const auto* reach = !ascent.memory().seen_anywhere().get(goal)
                          ? reaches.end()
                          : std::ranges::find_if(reaches, [&](Reach each) {
                              return find_route(ascent, each, is_goal).has_value();
                            });
  if (reach == reaches.end())
    return refuse("blocked", "You know no way to get there yet.").offer("Explore", Explore{});
  if (auto question = question_danger(ascent, errand)) return question;
  const Stopped stopped = run_errand(ascent, {*reach, Stopped::swap, false, is_goal});
  if (ascent.hero().point() == goal && ascent.hero().stands() && !ascent.scene_due) return {};
  Reply reply;
  if (stopped == Stopped::done) reply.say("The way that you hoped for is blocked.");
  return reply.with(StoppedData{stopped});
}

bool needs_rest(const Ascent& ascent) {
  const Stats& stats = ascent.prowess.stats;
  const bool charging =
      ascent.climber.energy < stats.storage / 2 && stats.energy > upkeep_of(ascent);
  const bool cooling = ascent.climber.heat > too_hot / 4 && stats.cooling > warmth_of(ascent);
  return (ascent.tower.healing && ascent.hero().wounds > 0) ||
         (ascent.tower.parts && (charging || cooling));
}

void add_roaming(Rulebook& rulebook) {
  rulebook.take_over(is_climbing, in_climb<Step, step_on_floor>);
  rulebook.take_over(is_climbing, in_climb<Walk, walk_floor>);
  rulebook.take_over(is_climbing, in_climb<Explore, explore_floor>);
  rulebook.add_verb({.help = "In a climb: explore, but stop at anything new."},
                    in_climb<Scout, scout_floor>);
  rulebook.add_verb({.help = "In a climb: explore all of this timeline, without shifting."},
                    in_climb<Sweep, sweep_timeline>);
  rulebook.add_verb({.help = "In a climb: wait until healed, cooled and charged."},
                    in_climb<Rest, rest>);
}

}  // namespace labyrinth::climbing
