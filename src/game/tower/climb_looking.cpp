#include "game/tower/climb_looking.hpp"

#include <ranges>

#include "base/grammar.hpp"
#include "base/text.hpp"
#include "game/agents/looking.hpp"
#include "game/agents/next_steps.hpp"
#include "game/combat/forecast.hpp"
#include "game/doors/map.hpp"
#include "game/tower/climb_view.hpp"
#include "game/tower/floor_terrain.hpp"
#include "game/tower/frame.hpp"
#include "game/tower/growth.hpp"
#include "game/tower/noticing.hpp"
#include "game/tower/pack.hpp"
#include "game/tower/pack_verbs.hpp"
#include "game/tower/warden.hpp"
#include "game/tower/watch.hpp"

namespace labyrinth::climbing {
namespace {

struct ShowRoute {
  static constexpr std::string_view verb = "route";
};
LABYRINTH_NO_FIELDS(ShowRoute)

struct RouteData {
  std::vector<RouteStop> route;
};
LABYRINTH_FIELDS(RouteData, route)

struct BlockData {
  Nullable<CardId> block;
};
LABYRINTH_FIELDS(BlockData, block)

std::string_view terrain_rule(Terrain terrain) {
  switch (terrain) {
    case Terrain::door:
      return "It blocks sight, but not you.";
    case Terrain::water:
      return "Wading is slow and loud, and a poor place to fight. It puts out fire, and cools.";
    case Terrain::platform:
      return "High ground: you hit more often from here, and are hit less.";
    case Terrain::thicket:
      return "It blocks sight, and shelters whoever stands in it from shots.";
    case Terrain::embers:
      return "It burns whoever steps there.";
    case Terrain::furniture:
      return "Cover against shots, until a blast breaks it.";
    case Terrain::rubble:
    case Terrain::flood:
      return "Nothing will clear it, but it belongs to this timeline alone.";
    default:
      return "";
  }
}

std::string watch_in_words(Ascent& ascent) {
  std::vector<std::string> hands;
  for (const WatchHand& hand : read_watch(ascent)) {
    hands.push_back(fmt::format("{} {}", hand.number,
                                hand.number == ascent.climber.timeline ? "(here)"
                                : !hand.open                           ? "blocked"
                                : hand.foe                             ? "foe beside you"
                                                                       : "open"));
  }
  return join(hands, ", ");
}

std::string ways_in_words(Ascent& ascent) {
  std::vector<std::string> ways;
  for (const Direction direction : all_directions) {
    if (ascent.ground.is_open(ascent.hero().point() + offset_of(direction)))
      ways.emplace_back(name_of_choice(direction));
  }
  if (ways.empty()) return "You are shut in, in this timeline.";
  return ways.size() == all_directions.size()
             ? "There is room on every side."
             : fmt::format("You can step {}.", join_prose(ways, "or"));
}

void list_things(Ascent& ascent, Reply& reply) {
  const Point here = ascent.hero().point();
  std::vector<std::string> things;
  for (const FeatureSight& feature : features_known(ascent)) {
    const bool exit = feature.kind == FeatureKind::exit;
    if (exit || ascent.lit.get(feature))
      things.push_back(fmt::format("{}{} ({})", exit ? "an exit: " : "", feature.name,
                                   bearing_in_words(here, feature)));
  }
  for (const Find& find : ascent.litter(ascent.climber.timeline).finds) {
    if (ascent.lit.get(find))
      things.push_back(
          fmt::format("{} ({})", a_part(ascent, find.card), bearing_in_words(here, find)));
  }
  if (!things.empty()) reply.say("You know of {}.", join(things, "; "));
}

Reply examine_cell(Ascent& ascent, const Examine& args) {
  const auto near = [](int offset) { return std::clamp(offset, -1000, 1000); };
  const Point point = ascent.hero().point() + Point{near(args.x), near(args.y)};
  const int timeline = ascent.climber.timeline;
  if (Fighter* other = ascent.fighter_at(point);
      other && other->creature && ascent.hero_sees(*other))
    return describe_creature(ascent, *other);
  const Terrain terrain = ascent.plan().at(timeline, point);
  if (!ascent.memory().seen(timeline).get(point) || terrain == Terrain::nothing)
    return refuse("not_here", "You have not seen that cell in this timeline.");
  const BlockCard& block = block_at(ascent, point);
  Reply reply;
  reply.text.emplace_back(trim(
      fmt::format("{}. {} {}", capitalize(block.name), block.description, terrain_rule(terrain))));
  for (const FeatureSight& feature : features_known(ascent)) {
    if (Point(feature) == point)
      reply.say("{}{}.", feature.kind == FeatureKind::exit ? "An exit: " : "",
                capitalize(feature.name));
  }
  for (const Find& find : ascent.litter(timeline).finds) {
    if (find.point() == point)
      reply.say("{}. {}", capitalize(name_of_part(ascent, find.card)),
                describe_part(ascent, {0, find.card, find.damage}));
  }
  return reply.with(BlockData{block.id});
}

Reply look_around(Ascent& ascent, const Look& args) {
  if (!args.thing) {
    Reply reply = describe_floor(ascent);
    return reply.then(
        ascent.tx.emit(Prompting{ascent.tx.get<Agent>(ascent.agent)}).prompt.value_or(Reply{}));
  }
  if (const auto creature = find_creature(ascent, *args.thing))
    return describe_creature(ascent, **creature);
  if (const auto part = find_part(ascent, *args.thing)) return show_part(ascent, **part);
  return refuse("not_here", "You see no \"{}\" here, and carry none.", *args.thing);
}

Reply show_floor(Ascent& ascent, const ShowVenue& /*args*/) {
  return describe_floor(ascent);
}

template <class Args>
Reply show_route(Ascent& ascent, const Args& /*args*/) {
  const RouteData data{route_so_far(ascent)};
  Reply reply{.title = "Your route"};
  std::vector<std::string> exits;
  for (const KnownExit& known : ascent.bearings().exits) exits.push_back(exit_label(ascent, known));
  const auto above = std::ssize(ascent.tower.storeys) - ascent.climber.floor.depth;
  reply.say("{} From here: {}.",
            above > 0 ? fmt::format("{} to the top.", counted(above, "more depth"))
                      : "This is the last depth.",
            exits.empty() ? "no exit found yet" : join(exits, "; "));
  for (const RouteStop& stop : std::views::reverse(data.route))
    reply.say("{} {}{}", stop.branch ? "  >" : fmt::format("{:>2}.", stop.depth), stop.name,
              stop.here ? " (you are here)" : "");
  return reply.with(data);
}

}  // namespace

Reply describe_floor(Ascent& ascent) {
  const Climber& climber = ascent.climber;
  const Stats& stats = ascent.prowess.stats;
  const TimelineCard& timeline = *timeline_cards(ascent)[static_cast<size_t>(climber.timeline - 1)];
  Reply reply{.title = floor_title(ascent)};
  reply.say("Timeline {}{}{}. {}", climber.timeline, timeline.name.empty() ? "" : ", ",
            timeline.name, timeline.description);
  reply.say("You stand on {}. {}", block_at(ascent, ascent.hero().point()).name,
            ways_in_words(ascent));
  list_things(ascent, reply);
  for (Fighter* each : ascent.in_view()) reply.text.push_back(sum_up_creature(ascent, *each));
  reply.fields = {
      {"Core", fmt::format("{} of {}", ascent.hero().health(), stats.health)},
      {"Watch", watch_in_words(ascent)},
      {"Alert", fmt::format("{}, with a squad at {}", ascent.warden().alert, next_squad(ascent))}};
  if (ascent.tower.levels) {
    reply.fields.push_back(
        {"Level", fmt::format("{} ({} of {})", ascent.kit().level, ascent.kit().experience,
                              experience_to_pass(ascent.kit().level))});
  }
  if (ascent.tower.parts) {
    reply.fields.push_back({"Frame", fmt::format("Energy {} of {}, heat {} of {}, mass {} of {}",
                                                 climber.energy, stats.storage, climber.heat,
                                                 too_hot, mass_of(ascent), stats.support)});
  }
  reply.fields.push_back(
      {"Figures",
       fmt::format(
           "Strength {}, Armor {}, Finesse {}, Critical {}, Intelligence {}, speed {}, stealth {}",
           stats.strength, stats.armor, stats.finesse, stats.critical, stats.intelligence,
           stats.speed, stats.stealth)});
  return reply;
}

void add_climb_looking(Rulebook& rulebook) {
  rulebook.take_over(is_climbing, in_climb<Look, look_around, false>);
  rulebook.take_over(is_climbing, in_climb<ShowVenue, show_floor, false>);
  rulebook.take_over(is_climbing, in_climb<Examine, examine_cell, false>);
  rulebook.add_verb({.help = "In a climb: the floors so far, and the exits known."},
                    in_climb<ShowRoute, show_route<ShowRoute>, false>);
  rulebook.take_over(is_climbing, in_climb<ShowMap, show_route<ShowMap>, false>);
}

}  // namespace labyrinth::climbing
