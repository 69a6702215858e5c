#include "game/combat/skirmish.hpp"

#include "engine/derive.hpp"
#include "game/agents/character.hpp"
#include "game/agents/life.hpp"
#include "game/agents/speech.hpp"
#include "game/combat/muster.hpp"
#include "game/combat/report.hpp"
#include "game/places/perception.hpp"
#include "game/props/handling.hpp"

namespace labyrinth {
namespace {

struct SkirmishData {
  std::vector<Cell> path;
  Cell position;
  int health = 0;
};
LABYRINTH_FIELDS(SkirmishData, path, position, health)

Duration time_to_heal_a_point(int finesse) {
  return Duration(std::chrono::seconds(30)) / std::max(1, finesse);
}

Ground ground_around(Transaction& tx, const AgentId& /*owner*/, const PlaceId& place, Cell feet) {
  return {tx.get<Place>(place), voxels_of(tx, place), feet};
}

}  // namespace

double health_share_at_rest(Transaction& tx, const Vigor& vigor) {
  const Stats stats = stats_from(tx.get<Nature>(vigor.id).attributes);
  const auto healed = (tx.now() - vigor.since) / time_to_heal_a_point(stats.finesse);
  return std::clamp(1 - static_cast<double>(vigor.body.wounds - healed) / stats.health, 0.0, 1.0);
}

const Fray* fray_in(Transaction& tx, const PlaceId& place) {
  const auto* fray = tx.find<Fray>(channel_of(place));
  return fray && !fray->creatures.empty() ? fray : nullptr;
}

Skirmish::Skirmish(Transaction& transaction, const Agent& who, Extent extent)
    : Battle(transaction, who.id), self_(who), extent_(extent), healing_since_(tx.now()) {
  gather_prowess();
  if (const auto* vigor = tx.find<Vigor>(agent)) {
    const Duration each = time_to_heal_a_point(prowess.stats.finesse);
    const auto healed = std::min<int64_t>((tx.now() - vigor->since) / each, vigor->body.wounds);
    static_cast<Actor&>(hero()) = vigor->place == who.place ? vigor->body : Actor{};
    hero().wounds =
        std::min(vigor->body.wounds - static_cast<int>(healed), prowess.stats.health - 1);
    if (hero().wounds > 0) healing_since_ = vigor->since + healed * each;
  }
  hero().move_to(who.position.point());
  now = hero().due;
  if (extent == Extent::place) take_the_field();
}

void Skirmish::gather_prowess() {
  arm(prowess, muster(tx, self_, Muster::own, prowess));
}

void Skirmish::take_the_field() {
  constexpr double chance_of_giving_up = 12;
  ground = derive<ground_around>(tx, agent, self_.place, self_.position);
  tiring = chance_of_giving_up;
  const auto* fray = tx.find<Fray>(channel_of(self_.place));
  const auto* vigor = tx.find<Vigor>(agent);
  if (fray && (!vigor || vigor->place != self_.place)) hero().set_due(fray->clock);
  join(fray ? *fray : Fray{.clock = hero().due});
  for (const auto* other : fray ? agents_in(tx, self_.place) : std::vector<const Agent*>{}) {
    const auto* theirs = other->id != agent && other->alive ? tx.find<Vigor>(other->id) : nullptr;
    if (theirs && theirs->place == self_.place) companions.push_back(theirs->body);
  }
  look_about();
  sighted_ = lit;
}

void Skirmish::save() {
  const auto* before = tx.find<Vigor>(agent);
  const PlaceId place = turns_taken > 0 && extent_ == Extent::place ? self_.place
                        : before                                    ? before->place
                                                                    : PlaceId{};
  if (extent_ == Extent::place) {
    auto& fray = tx.open<Fray>(channel_of(self_.place));
    const bool was_stocked = !fray.creatures.empty();
    store(fray);
    if (was_stocked && fray.creatures.empty()) fray.stirred = tx.now();
  }
  tx.put(Vigor{agent, hero(), healing_since_, place});
  if (path_.empty()) return;
  tx.edit(self_).position = path_.back();
  remember(tx, agent, tx.get<Place>(self_.place), sighted_);
}

Reply Skirmish::conclude(Reply reply) {
  if (!reply.ok) return reply;
  reply = narrate(*this, std::move(reply));
  if (turns_taken == 0) return reply;
  save();
  reply.with(SkirmishData{path_, self_.position, std::max(0, hero().health())});
  if (hero().stands()) return reply;
  note_turn(tx, agent, "a fight with " + cause);
  kill(tx, tx.edit(self_), cause);
  return reply;
}

void Skirmish::pay_for(const Move& move) {
  pay_for_move(*this, move);
  prowess_stale_ |= move.is_chosen();
}

void Skirmish::fell(Fighter& victim, const Fighter* /*killer*/) {
  if (!victim.creature || victim.is_ally() || victim.mood != Mood::hunting) return;
  const CreatureCard& card = *victim.creature;
  const int times = note_victory(*this, card);
  mention(tx, self_, fmt::format("fells {}.", a(card)));
  if (card.drops.empty() || !dice().chance(100.0 / (1 << std::min(times - 1, 20)))) return;
  // None may be left in the pool, and then there is just no prize.
  if (const auto* prop = tx.cards().find<PropCard>(dice().pick(card.drops)))
    std::ignore = give_prop(tx, self_, *prop);
}

void Skirmish::hero_moved() {
  if (extent_ != Extent::place) return;
  path_.push_back({hero().x, hero().y, ground.level(hero().point())});
  sighted_ |= lit;
}

void Skirmish::settle() {
  if (std::exchange(prowess_stale_, false)) gather_prowess();
}

std::vector<Point> Skirmish::ways_out() {
  std::vector<Point> ways;
  if (extent_ != Extent::place) return ways;
  for (const Point door : tx.get<Place>(self_.place).doors) {
    for (const Direction direction : all_directions) {
      if (ground.safe.get(door + offset_of(direction))) ways.push_back(door + offset_of(direction));
    }
  }
  return ways;
}

bool Skirmish::shows_figures() const {
  return tx.rules<PropRules>().reveal_numbers;
}

}  // namespace labyrinth
