#pragma once

#include "engine/reply.hpp"
#include "space/geometry.hpp"

/// The parts of the view that this client shows, as docs/api.md describes them.
namespace labyrinth::terminal {

struct SeenPlace {
  std::string name;
  std::string color;
};
LABYRINTH_FIELDS(SeenPlace, name, color)

struct SeenTile {
  std::string name;
  std::string shape;
  bool walkable = false;
  int level = 1;
  std::string glyph;
  std::string color;
  std::string glow;
  bool elsewhen = false;
  bool obstacle = false;
};
LABYRINTH_FIELDS(SeenTile, name, shape, walkable, level, glyph, color, glow, elsewhen, obstacle)

/// Whatever stands on a cell.
struct Seen : Cell {
  std::string name;
  std::string glyph;
  std::string color;
  std::string line;
};
LABYRINTH_FIELDS_AFTER(Seen, Cell, name, glyph, color, line)

struct SeenAgent : Seen {
  bool alive = true;
  bool folk = false;
};
LABYRINTH_FIELDS_AFTER(SeenAgent, Seen, alive, folk)

struct SeenDoor : Seen {
  std::string label;
  bool known = false;
};
LABYRINTH_FIELDS_AFTER(SeenDoor, Seen, label, known)

struct SeenCreature : Seen {
  double health = 1;
  std::string side;
  std::string mood;
  std::string intent;
  std::string forecast;
  std::vector<std::string> conditions;
  std::vector<Point> marks;
};
LABYRINTH_FIELDS_AFTER(SeenCreature, Seen, health, side, mood, intent, forecast, conditions, marks)

struct Gauge {
  int now = 0;
  int max = 0;

  double share() const { return max > 0 ? static_cast<double>(now) / max : 0; }
};
LABYRINTH_FIELDS(Gauge, now, max)

struct OwnSheet {
  std::string color;
  bool alive = true;
  std::optional<Gauge> breath;
  int64_t coins = 0;
  std::optional<int> reborn_in;
};
LABYRINTH_FIELDS(OwnSheet, color, alive, breath, coins, reborn_in)

struct CarriedProp {
  std::string name;
  std::string description;
  std::string glyph;
  std::string color;
  bool worn = false;
  std::string slot;
  std::optional<double> integrity;
  std::vector<Action> actions;
};
LABYRINTH_FIELDS(CarriedProp, name, description, glyph, color, worn, slot, integrity, actions)

struct Carried {
  std::vector<CarriedProp> props;
};
LABYRINTH_FIELDS(Carried, props)

struct OpenPassage {
  std::string name;
  std::vector<std::string> text;
  std::vector<Action> actions;
};
LABYRINTH_FIELDS(OpenPassage, name, text, actions)

struct OwnMove {
  std::string name;
  bool ready = true;
  int wait = 0;
  std::string text;
  std::string line;
};
LABYRINTH_FIELDS(OwnMove, name, ready, wait, text, line)

struct OwnVigor {
  int health = 0;
  int max = 0;
  std::vector<std::string> conditions;
  std::vector<OwnMove> moves;
};
LABYRINTH_FIELDS(OwnVigor, health, max, conditions, moves)

struct WatchHand {
  int number = 0;
  bool open = false;
  bool foe = false;
  std::string color;
  std::string name;
};
LABYRINTH_FIELDS(WatchHand, number, open, foe, color, name)

struct OwnLevel {
  int now = 1;
  int experience = 0;
  int next = 0;
};
LABYRINTH_FIELDS(OwnLevel, now, experience, next)

struct KnownExit : Point {
  std::string label;
  std::string kind;
};
LABYRINTH_FIELDS_AFTER(KnownExit, Point, label, kind)

struct RouteStop {
  int depth = 0;
  std::string name;
  Value branch;
  bool here = false;

  bool is_branch() const { return branch == Value(true) || !branch.text().empty(); }
};
LABYRINTH_FIELDS(RouteStop, depth, name, branch, here)

struct OwnClimb {
  std::string name;
  int depth = 0;
  int depths = 0;
  bool dream = false;
  int turn = 0;
  int timeline = 1;
  int core = 0;
  int max_core = 0;
  int alert = 0;
  int next_squad = 0;
  std::vector<WatchHand> watch;
  std::optional<OwnLevel> level;
  std::optional<Gauge> energy;
  std::optional<Gauge> heat;
  std::optional<Gauge> mass;
  std::map<std::string, int> slots;
  std::vector<KnownExit> exits;
  std::vector<RouteStop> route;
  std::optional<OpenPassage> choice;

  /// That of the present timeline.
  const WatchHand* hand() const;
};
LABYRINTH_FIELDS(OwnClimb, name, depth, depths, dream, turn, timeline, core, max_core, alert,
                 next_squad, watch, level, energy, heat, mass, slots, exits, route, choice)

/// The cells that have been seen.
class SeenTerrain {
 public:
  SeenTerrain() = default;
  explicit SeenTerrain(const Value& part);

  const SeenTile* at(Point point) const;
  bool is_lit(Point point) const;

  /// The corners of the box around them.
  Point least;
  Point most;

 private:
  struct Row {
    std::u32string keys;
    std::string lit;
  };

  std::map<int, Row> rows_;
  std::map<char32_t, SeenTile> legend_;
};

struct WorldView {
  SeenPlace place;
  std::map<std::string, SeenDoor> doors;
  std::map<std::string, SeenDoor> rifts;
  std::map<std::string, SeenAgent> agents;  ///< Without the player's own.
  std::map<std::string, Seen> props;
  std::map<std::string, Seen> people;
  std::map<std::string, Seen> features;
  std::map<std::string, SeenCreature> creatures;
  OwnSheet sheet;
  Carried inventory;
  std::optional<OpenPassage> scene;
  std::optional<OwnVigor> vigor;
  std::optional<OwnClimb> climb;

  SeenTerrain terrain;
  Cell here;

  /// The scene or other choice that waits for an answer.
  const OpenPassage* prompt() const;
  /// Whether a blow is about to fall there.
  bool is_marked(Point point) const;
};
LABYRINTH_FIELDS(WorldView, place, doors, rifts, agents, props, people, features, creatures, sheet,
                 inventory, scene, vigor, climb)

/// Whatever it does not understand is left out, so that a newer server can still be played.
WorldView read_view(const Value& parts, const std::string& own_id);

/// The same for any other value from a server.
template <class T>
T read_as(const Value& value) {
  T object{};
  from_value(object, value, Author::program);
  return object;
}

}  // namespace labyrinth::terminal
