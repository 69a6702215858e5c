#include "game/tower/climb_view.hpp"

#include "base/text.hpp"
#include "game/accounts/accounts.hpp"
#include "game/agents/movement.hpp"
#include "game/agents/nature.hpp"
#include "game/combat/forecast.hpp"
#include "game/tower/floor_terrain.hpp"
#include "game/tower/frame.hpp"
#include "game/tower/growth.hpp"
#include "game/tower/noticing.hpp"
#include "game/tower/pack.hpp"
#include "game/tower/pack_verbs.hpp"
#include "game/tower/passage.hpp"
#include "game/tower/warden.hpp"
#include "game/tower/watch.hpp"

namespace labyrinth::climbing {
namespace {

struct Gauge {
  int now = 0;
  int max = 0;
};
LABYRINTH_FIELDS(Gauge, now, max)

struct LevelSight {
  int now = 1;
  int experience = 0;
  int next = 0;
};
LABYRINTH_FIELDS(LevelSight, now, experience, next)

struct ExitSight : Point {
  int number = 0;
  std::string label;
  std::optional<std::string> kind;
};
LABYRINTH_FIELDS_AFTER(ExitSight, Point, number, label, kind)

struct ClimbSight : Point {
  CardId tower;
  std::string name;
  int depth = 0;
  int depths = 0;
  std::optional<CardId> branch;
  bool dream = false;
  int turn = 0;
  int timeline = 1;
  int core = 0;
  int max_core = 0;
  int alert = 0;
  int next_squad = 0;
  bool explored = false;
  std::vector<WatchHand> watch;
  std::vector<ExitSight> exits;
  std::optional<ChoiceSight> choice;
  std::optional<LevelSight> level;
  std::optional<Gauge> energy;
  std::optional<Gauge> heat;
  std::optional<Gauge> mass;
  std::optional<std::map<std::string, int>> slots;
  std::optional<std::vector<RouteStop>> route;
};
LABYRINTH_FIELDS_AFTER(ClimbSight, Point, tower, name, depth, depths, branch, dream, turn, timeline,
                       core, max_core, alert, next_squad, explored, watch, exits, choice, level,
                       energy, heat, mass, slots, route)

struct FloorPlace {
  std::string id;
  CardId venue;
  std::string name;
  std::string description;
  std::string color;
  int width = 0;
  int height = 0;
};
LABYRINTH_FIELDS(FloorPlace, id, venue, name, description, color, width, height)

struct MemberSight : Cell {
  std::string name;
  std::string color;
  bool alive = true;
};
LABYRINTH_FIELDS_AFTER(MemberSight, Cell, name, color, alive)

struct FindSight : Point, PartLook {
  std::string name;
};
BOOST_DESCRIBE_STRUCT(FindSight, (Point, PartLook), (name))

ClimbSight climb_sight(Ascent& ascent) {
  const Climber& climber = ascent.climber;
  const Kit& kit = ascent.kit();
  const Stats& stats = ascent.prowess.stats;
  ClimbSight sight{ascent.hero().point(),
                   ascent.climb.tower,
                   floor_name(ascent.tx.cards(), ascent.climb.tower, climber.floor),
                   climber.floor.depth,
                   static_cast<int>(ascent.tower.storeys.size()),
                   {},
                   ascent.climb.stakes == Stakes::dream,
                   climber.turn,
                   climber.timeline,
                   ascent.hero().health(),
                   stats.health,
                   ascent.warden().alert,
                   next_squad(ascent),
                   ascent.bearings().explored,
                   read_watch(ascent)};
  if (climber.floor.branch) sight.branch = climber.floor.branch;
  for (const KnownExit& known : ascent.bearings().exits) {
    auto& exit = sight.exits.emplace_back(ExitSight{
        known.point(), static_cast<int>(sight.exits.size()) + 1, exit_label(ascent, known)});
    if (known.identified) exit.kind = exit_at(ascent.plan(), known).branch ? "branch" : "main";
  }
  sight.choice = choice_waiting(ascent);
  if (ascent.tower.levels) sight.level = {kit.level, kit.experience, experience_to_pass(kit.level)};
  if (!ascent.tower.parts) return sight;
  sight.energy = {climber.energy, stats.storage};
  sight.heat = {climber.heat, too_hot};
  sight.mass = {mass_of(ascent), stats.support};
  sight.slots.emplace();
  for (const Slot slot : kit.slots) ++(*sight.slots)[std::string(name_of_choice(slot))];
  return sight;
}

FeatureSight sight_of_feature(const Ascent& ascent, const Feature& feature) {
  const Point point = feature.point();
  const std::string walk = action("", Walk{point.x, point.y}).line;
  switch (feature.kind) {
    case FeatureKind::terminal:
      return {point,
              feature.kind,
              feature.uses > 0 ? "terminal" : "dark terminal",
              "&",
              feature.uses > 0 ? "#7fe0c0" : "#708078",
              "crystal-ball",
              walk};
    case FeatureKind::lore:
      return {point, feature.kind, "loose page", "\"", "#f0e0b0", "scroll-unfurled", walk};
    case FeatureKind::event:
      return {point, feature.kind, "something curious", "?", "#f0a0e0", "sparkles", walk};
    case FeatureKind::cage:
      return {point, feature.kind, "caged " + creature_card(ascent.tx.cards(), feature.card).name,
              "%",   "#a0d0f0",    "bird-cage",
              walk};
    case FeatureKind::rift:
      return {point,     feature.kind,   "rift to the Pit",         "O",
              "#c090ff", "magic-portal", std::string(Retreat::verb)};
    default:
      return {point, feature.kind, "sign", "i", "#e0c890", "direction-sign", walk};
  }
}

Value members_in_sight(Ascent& ascent) {
  Value shown = Value::Object{};
  for (const AgentId& member : ascent.climb.members) {
    const Climber* other = active_climber(ascent.tx, member);
    if (!other || other->climb != ascent.climb.id || other->floor != ascent.climber.floor ||
        other->timeline != ascent.climber.timeline || !ascent.lit.get(other->body))
      continue;
    shown.set(member,
              to_value(MemberSight{{other->body.x, other->body.y, ascent.ground.level(other->body)},
                                   name_of(ascent.tx, member),
                                   ascent.tx.get<Nature>(member).color}));
  }
  return shown;
}

Value finds_known(Ascent& ascent) {
  Value shown = Value::Object{};
  for (const Find& find : ascent.litter(ascent.climber.timeline).finds) {
    if (ascent.memory().seen(ascent.climber.timeline).get(find))
      shown.set(fmt::format("{},{}", find.x, find.y),
                to_value(FindSight{find.point(), look_of_part(ascent, find.card),
                                   name_of_part(ascent, find.card)}));
  }
  return shown;
}

void view_climb(Transaction& tx, View& view) {
  const Climber* climber = active_climber(tx, view.agent);
  if (!climber) return;
  Ascent ascent(tx, *climber);
  view.channels.push_back(ascent.key_of(climber->timeline));
  view.channels.push_back(earshot_of(channel_of(tx.get<Agent>(view.agent).place)));
  view.parts.set("agents", members_in_sight(ascent));
  view.parts.share("creatures", creatures_view(ascent));
  view.parts.set("props", finds_known(ascent));
  Value features = Value::Object{};
  for (const auto& feature : features_known(ascent))
    features.set(fmt::format("{}@{},{}", name_of_choice(feature.kind), feature.x, feature.y),
                 to_value(feature));
  view.parts.set("features", features);
  if (view.scope != ViewScope::whole) return;

  ClimbSight sight = climb_sight(ascent);
  sight.route = route_so_far(ascent);
  const TimelineCard& timeline =
      *timeline_cards(ascent)[static_cast<size_t>(climber->timeline - 1)];
  view.parts.set("place", FloorPlace{ascent.landing().id, ascent.floor->zone, floor_title(ascent),
                                     timeline.description,
                                     sight.watch[static_cast<size_t>(climber->timeline - 1)].color,
                                     ascent.plan().width, ascent.plan().height});
  view.parts.share("terrain", floor_terrain(ascent));
  view.parts.set_empty("doors");
  view.parts.share("inventory", kit_view(ascent));
  view.parts.share("vigor", vigor_view(ascent));
  view.parts.set("climb", sight);
}

}  // namespace

std::string floor_title(const Ascent& ascent) {
  const FloorAddress& here = ascent.climber.floor;
  const std::string name = floor_name(ascent.tx.cards(), ascent.climb.tower, here);
  return here.branch ? fmt::format("{}, floor {}", name, here.storey + 1)
                     : fmt::format("{}, depth {}", name, here.depth);
}

std::vector<FeatureSight> features_known(Ascent& ascent) {
  std::vector<FeatureSight> known;
  for (const KnownExit& exit : ascent.bearings().exits) {
    const bool branch = exit.identified && exit_at(ascent.plan(), exit).branch;
    known.push_back({exit.point(), FeatureKind::exit, exit_label(ascent, exit), branch ? ">" : "<",
                     branch ? "#f0b0f0" : "#fff0a0", branch ? "exit-door" : "stairs",
                     action("", Ascend{static_cast<int>(known.size()) + 1}).line});
  }
  for (const Feature& feature : ascent.landing().features) {
    if (feature.is_in(ascent.climber.timeline) && knows_of(ascent, feature))
      known.push_back(sight_of_feature(ascent, feature));
  }
  return known;
}

std::vector<RouteStop> route_so_far(const Ascent& ascent) {
  std::vector<RouteStop> route;
  for (const FloorAddress& each : ascent.tx.get<Tally>(ascent.climber.id).route) {
    route.push_back({each.depth, floor_name(ascent.tx.cards(), ascent.climb.tower, each),
                     static_cast<bool>(each.branch), each == ascent.climber.floor});
  }
  return route;
}

void add_climb_data(Ascent& ascent, Reply& reply) {
  reply.data.set("climb", to_value(climb_sight(ascent)));
  reply.data.set("creatures", to_value(creatures_seen(ascent)));
  reply.picture = "view";
}

void add_climb_view(Rulebook& rulebook) {
  rulebook.listen(view_climb);
}

}  // namespace labyrinth::climbing
