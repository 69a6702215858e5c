#include "game/society/bout.hpp"

#include "base/text.hpp"
#include "game/combat/deeds.hpp"
#include "game/combat/effects.hpp"
#include "game/combat/fight_verbs.hpp"
#include "game/combat/muster.hpp"
#include "game/combat/odds.hpp"
#include "game/combat/report.hpp"
#include "game/combat/skirmish.hpp"
#include "game/combat/tactics.hpp"

namespace labyrinth::society {
namespace {

constexpr int most_duel_turns = 200;

struct DuelSummary {
  std::string rival;
  bool your_turn = false;
  int health = 0;
};
LABYRINTH_FIELDS(DuelSummary, rival, your_turn, health)

struct DuelData {
  DuelSummary duel;
};
LABYRINTH_FIELDS(DuelData, duel)

std::string_view looks_of_health(const Fighter& fighter) {
  const double share = fighter.health_share();
  return share >= 1    ? "fresh"
         : share > 0.6 ? "ruffled"
         : share > 0.3 ? "winded"
                       : "nearly done for";
}

std::string_view step_in_words(std::string_view line) {
  return line.starts_with(Attack::verb)    ? "attacks"
         : line.starts_with(Counter::verb) ? "takes guard"
         : line.starts_with(Wait::verb)    ? "waits"
                                           : "moves";
}

}  // namespace

Bout::Bout(Transaction& transaction, const Duel& duel, const AgentId& hero_id)
    : Battle(transaction, hero_id),
      duel_(duel),
      own_(duel.challenger.agent == hero_id ? duel_.challenger : duel_.challenged),
      other_(duel.challenger.agent == hero_id ? duel_.challenged : duel_.challenger) {
  const auto& self = tx.get<Agent>(agent);
  const auto& place = tx.get<Place>(self.place);
  ground = Ground(place, voxels_of(tx, place.id), self.position);
  muster_side(own_, prowess);
  muster_side(other_, rivals_prowess_);
  static_cast<Actor&>(hero()) = own_.body;
  fighters.push_back({other_.body, &rivals_prowess_, nullptr, side_name(tx, other_)});
  for (Fighter& fighter : fighters) {
    fighter.id = is_hero(fighter) ? 0 : ++last_id;
    fighter.mood = Mood::hunting;
    fighter.wounds = std::min(fighter.wounds, fighter.stats().health - 1);
  }
  now = std::min(hero().due, rival().due);
  look_about();
}

void Bout::muster_side(const DuelSide& side, Prowess& mustered) {
  if (side.agent) {
    arm(mustered, muster(tx, tx.get<Agent>(side.agent), Muster::own, mustered));
  } else if (const auto* champion = tx.cards().find<CreatureCard>(side.person)) {
    mustered = champion->prowess;
  } else {
    mustered = {stats_from({})};
    arm(mustered, 1);
  }
}

bool Bout::is_heros_turn() {
  return hero().due == rival().due ? &own_ == &duel_.challenged : hero().due < rival().due;
}

bool Bout::take_up_positions() {
  if (distance(hero().point(), rival().point()) != 1 || !ground.safe.get(rival().point())) {
    const auto cell = free_cell_near(hero().point());
    if (!cell) return false;
    rival().move_to(*cell);
  }
  const int lead = hero().stats().finesse - rival().stats().finesse;
  const bool goes_first = lead > 0 || (lead == 0 && &own_ == &duel_.challenged);
  // Half a turn apart, so that what lasts one turn covers exactly one of the other's.
  (goes_first ? rival() : hero()).due += one_turn / 2;
  return true;
}

void Bout::leave_to(const StrategyCard& strategy) {
  own_.automatic = true;
  own_.strategy = strategy.id;
}

Deed Bout::deed_by_strategy(Fighter& fighter, const DuelSide& side, Fighter& foe) {
  now = fighter.due;
  auto deed = choose_deed(*this, fighter, strategy_card(tx.cards(), side.strategy), &foe);
  if (!deed) deed = step_toward(*this, fighter, foe.point());
  return deed && check_deed(*this, fighter, *deed) ? *deed : Deed{};
}

void Bout::play_rivals_turn() {
  const Deed deed = deed_by_strategy(rival(), other_, hero());
  const int64_t from = now;
  perform(*this, rival(), deed);
  endure(*this, rival(), from, rival().due);
  ++rivals_turns_;
  if (!deed.move || !other_.agent) return;
  // A battle charges only its own hero.
  Bout(tx, duel_, other_.agent).pay_for(*deed.move);
  muster_side(other_, rivals_prowess_);
}

void Bout::play_on() {
  const bool was_hurt = is_badly_hurt(*this);
  while (hero().stands() && rival().stands() &&
         duel_.turns + turns_taken + rivals_turns_ < most_duel_turns) {
    if (!is_heros_turn()) {
      if (!other_.automatic) return;
      play_rivals_turn();
      continue;
    }
    if (own_.automatic && !was_hurt && is_badly_hurt(*this)) {
      own_.automatic = false;
      say("\nYou are badly hurt. What now?");
    }
    if (!own_.automatic) return;
    std::ignore = take_turn(*this, deed_by_strategy(hero(), own_, rival()));
  }
}

void Bout::write_back(DuelSide& side, const Fighter& fighter) {
  side.body = fighter;
  if (!side.agent) return;
  Vigor& vigor = tx.put(Vigor{.id = side.agent, .since = tx.now()});
  vigor.body.wounds = std::min(fighter.wounds, fighter.stats().health - 1);
  const auto& body = tx.get<Agent>(side.agent);
  if (body.position.point() != fighter.point())
    tx.edit(body).position = {fighter.x, fighter.y, ground.level(fighter.point())};
}

std::string Bout::news_for_rival() {
  const int lost = rival().wounds - other_.body.wounds;
  std::vector<std::string> states{
      fmt::format("have {} health of {}", std::max(0, rival().health()), rival().stats().health)};
  for (const Affliction& each : rival().afflictions) {
    if (const auto words = affliction_in_words(each.kind);
        each.until > rival().due && !words.empty())
      states.push_back(fmt::format("are {}", words));
  }
  const std::string deed = steps.size() > 1        ? "fights on"
                           : special_used_.empty() ? std::string(step_in_words(steps.back()))
                                                   : "uses " + special_used_;
  return fmt::format("{} {}{}. You {}.", side_name(tx, own_), deed,
                     lost > 0 ? fmt::format(" ({})", lost) : "", join_prose(states));
}

Reply Bout::conclude(Reply reply) {
  if (!reply.ok) return reply;
  play_on();
  const bool is_over = !hero().stands() || !rival().stands();
  if (other_.agent && !steps.empty() && (!other_.automatic || is_over))
    tx.tell(other_.agent, {.text = {news_for_rival()}});
  duel_.turns += turns_taken + rivals_turns_;
  write_back(own_, hero());
  write_back(other_, rival());
  reply = narrate(*this, std::move(reply));
  if (is_over) {
    // If both fall, only the one who moved last stays down.
    lose_duel(tx, duel_, hero().stands() ? other_ : own_);
  } else if (duel_.turns >= most_duel_turns) {
    call_off(tx, duel_, "\"That will do,\" says Eliza. The duel is a draw.");
  } else {
    keep_duel(tx, duel_);
    reply.then(prompt());
    reply.actions.clear();
  }
  return reply;
}

Reply Bout::prompt() {
  const bool own_turn = is_heros_turn();
  now = hero().due;
  Reply reply;
  reply.say("You are duelling {}, who looks {}. You have {} health of {}. {}", rival().name,
            looks_of_health(rival()), hero().health(), hero().stats().health,
            own_turn         ? fmt::format("It is your turn, and to let {} pass is to forfeit.",
                                           in_words(tx.rules<DuelRules>().duel_patience))
            : own_.automatic ? "It is their turn. Your strategy will take yours."
                             : "It is their turn.");
  reply.with(DuelData{{rival().name, own_turn, hero().health()}});
  if (!own_turn) {
    reply.offer({"See how it stands", "look"});
    if (!own_.automatic) reply.offer("Leave it to your strategy", Fight{});
    return reply;
  }
  reply.offer("Fight by your strategy", Fight{});
  if (!volley(*this, hero(), rival()).empty()) reply.offer("Attack", Attack{});
  reply.offer("Counter", Counter{});
  constexpr size_t most_offered = 6;
  for (const Move& move : prowess.moves) {
    if (move.is_chosen() && reply.actions.size() < most_offered &&
        worthwhile_use(*this, hero(), move, &rival()))
      reply.offer(capitalize(move.power->name), Special{move.key});
  }
  return reply;
}

void Bout::pay_for(const Move& move) {
  pay_for_move(*this, move);
  if (move.is_chosen()) special_used_ = move.power->name;
}

void Bout::settle() {
  if (!special_used_.empty()) muster_side(own_, prowess);
}

}  // namespace labyrinth::society
