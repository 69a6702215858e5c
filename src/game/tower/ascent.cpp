#include "game/tower/ascent.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/combat/blows.hpp"
#include "game/combat/report.hpp"
#include "game/scenes/locale.hpp"
#include "game/scenes/telling.hpp"
#include "game/tower/climb_view.hpp"
#include "game/tower/ending.hpp"
#include "game/tower/frame.hpp"
#include "game/tower/noticing.hpp"
#include "game/tower/offers.hpp"
#include "game/tower/warden.hpp"
#include "game/tower/watch.hpp"

namespace labyrinth::climbing {
namespace {

struct PathData {
  std::vector<Footfall> path;
};
LABYRINTH_FIELDS(PathData, path)

Footing footing_of(Terrain terrain) {
  switch (terrain) {
    case Terrain::water:
      return Footing::water;
    case Terrain::thicket:
      return Footing::thicket;
    case Terrain::embers:
      return Footing::embers;
    case Terrain::furniture:
      return Footing::cover;
    default:
      return is_open(terrain) ? Footing::firm : Footing::closed;
  }
}

bool is_opaque(Terrain terrain) {
  return terrain <= Terrain::wall || terrain == Terrain::door || terrain == Terrain::thicket ||
         terrain == Terrain::rubble;
}

Ground ground_of(const FloorPlan& plan, int timeline, const Litter& litter) {
  std::vector<Ground::Sort> sorts;
  sorts.reserve(plan.palette.size());
  for (const FloorTile& tile : plan.palette)
    sorts.push_back({footing_of(tile.terrain), tile.terrain == Terrain::platform ? 2 : 1,
                     is_opaque(tile.terrain)});
  Ground ground(plan.width, plan.height, plan.timelines[static_cast<size_t>(timeline - 1)].content,
                sorts);
  for (const Point point : litter.broken) ground.set(point, Footing::firm, 1);
  return ground;
}

}  // namespace

Ascent::Ascent(Transaction& transaction, const Climber& who)
    : Battle(transaction, who.agent),
      climber(who),
      climb(tx.get<Climb>(who.climb)),
      tower(tower_card(tx.cards(), climb.tower)),
      rules(tx.rules<ClimbRules>()),
      kit_(&tx.get<Kit>(who.id)),
      warned_before_(std::exchange(climber.warned, {})) {
  static_cast<Actor&>(hero()) = who.body;
  gather_prowess(*this);
  load_floor();
}

void Ascent::load_floor() {
  floor = &tx.get<StoredFloor>(plan_key(climb, climber.floor));
  landing_ = &tx.get<Landing>(landing_key(climb.id, climber.floor));
  bearings_ = tx.find<Bearings>(climber.id);
  if (!bearings_) bearings_ = &tx.open<Bearings>(climber.id);
  litters_ = {};
  memory_.emplace(tx, climber.id, plan());
  load_timeline();
}

void Ascent::load_timeline() {
  ground = ground_of(plan(), climber.timeline, litter(climber.timeline));
  const auto* fray = tx.find<Fray>(key_of(climber.timeline));
  join(fray ? *fray : Fray{.clock = hero().due});
  companions.clear();
  for (const auto& member : climb.members) {
    const Climber* other = member == agent ? nullptr : active_climber(tx, member);
    if (other && other->climb == climb.id && other->floor == climber.floor &&
        other->timeline == climber.timeline)
      companions.push_back(other->body);
  }
  look_about();
}

void Ascent::store_timeline() {
  store(tx.open<Fray>(key_of(climber.timeline)));
}

Kit& Ascent::edit_kit() {
  refit();
  return tx.edit(*kit_);
}

const Litter& Ascent::litter(int timeline) {
  static const Litter none;
  const Litter*& found = litters_.at(static_cast<size_t>(timeline));
  if (!found) found = tx.find<Litter>(key_of(timeline));
  if (!found) found = &none;
  return *found;
}

Litter& Ascent::edit_litter() {
  auto& litter = tx.open<Litter>(key_of(climber.timeline));
  litters_.at(static_cast<size_t>(climber.timeline)) = &litter;
  return litter;
}

const Warden& Ascent::warden() {
  static const Warden calm;
  const auto* found = tx.find<Warden>(landing_->id);
  return found ? *found : calm;
}

void Ascent::interrupt(Stopped reason) {
  interruption = std::min(interruption.value_or(reason), reason);
}

bool Ascent::is_confirmed(std::string_view danger) {
  climber.warned = danger;
  return warned_before_ == danger;
}

void Ascent::turn_passed() {
  constexpr int healing_span = 30;
  ++climber.turn;
  if (tower.parts) run_frame(*this);
  if (tower.healing &&
      climber.turn % std::max(1, healing_span / std::max(1, hero().stats().finesse)) == 0)
    hero().wounds = std::max(0, hero().wounds - 1);
  if (climber.turn % rules.alert_turns == 0) raise_alert(*this, 1);
}

void Ascent::settle() {
  if (std::exchange(prowess_stale_, false)) {
    // Losing a part that gave health must not be what kills.
    const bool stood = hero().stands();
    const int health = hero().health();
    gather_prowess(*this);
    hero().wounds =
        stood ? std::min(hero().wounds, prowess.stats.health - 1) : prowess.stats.health - health;
    look_about();
  }
  if (!hero().stands()) return;
  if (std::exchange(shunted, false)) shunt(*this);
  send_squads(*this);
  notice_what_is_in_sight(*this);
}

std::vector<Point> Ascent::ways_out() {
  std::vector<Point> ways;
  for (const KnownExit& exit : bearings().exits) ways.push_back(exit.point());
  return ways;
}

BitGrid Ascent::known_ground() {
  BitGrid known = ground.safe;
  const auto seen = memory().seen(climber.timeline).words();
  for (size_t word = 0; word < seen.size(); ++word) known.words()[word] &= seen[word];
  return known;
}

void Ascent::recollect() {
  constexpr size_t turns_kept = 4;
  constexpr size_t longest = 160;
  if (harm_taken == 0) return;
  auto& turns = tx.open<Recollection>(climber.id).turns;
  for (int turn = std::max(0, turns_taken - static_cast<int>(turns_kept)); turn < turns_taken;
       ++turn) {
    std::vector<std::string> said;
    for (const BattleLine& line : lines) {
      if (line.turn == turn && !line.text.contains('\n')) said.push_back(line.text);
    }
    if (!said.empty()) turns.push_back(shorten(labyrinth::join(said, " "), longest));
  }
  keep_last(turns, turns_kept);
}

void Ascent::save() {
  store_timeline();
  memory().save();
  climber.body = hero();
  tx.put(climber);
}

Reply Ascent::conclude(Reply reply) {
  if (!reply.ok) return reply;
  if (prowess_stale_) settle();
  recollect();
  save();
  reply = narrate(*this, std::move(reply));
  if (!path.empty()) reply.with(PathData{std::move(path)});
  if (!hero().stands())
    return reply.then(end_climb(tx, tx.get<Climber>(climber.id), {.cause = cause, .fell = true}));
  if (ending) return reply.then(end_climb(tx, tx.get<Climber>(climber.id), {.ending = ending}));
  if (climber.suspended) return reply;

  add_climb_data(*this, reply);
  const SceneCard* scene =
      scene_due && !tx.find<OpenScene>(agent) ? scene_for(tx, agent, scene_due) : nullptr;
  if (scene && scene->content) {
    // The scene may change the climb, so what to offer is judged afterwards.
    reply.data.erase("climb");
    reply.actions.clear();
    begin_scene(tx, tx.open<Agent>(agent), *scene);
  } else {
    offer_next_moves(*this, reply);
  }
  return reply;
}

bool is_climbing(Transaction& tx) {
  return active_climber(tx, tx.sender());
}

std::optional<Error> held_up(Transaction& tx) {
  const auto* scene = tx.find<OpenScene>(tx.sender());
  if (!scene) return {};
  return Error{"in_scene",
               fmt::format("You are in the middle of “{}”. Choose, or leave it.", scene->name)};
}

}  // namespace labyrinth::climbing
