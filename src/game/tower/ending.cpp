#include "game/tower/ending.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/accounts/accounts.hpp"
#include "game/agents/character.hpp"
#include "game/agents/life.hpp"
#include "game/props/prop.hpp"
#include "game/tower/bearings.hpp"
#include "game/tower/beginning.hpp"
#include "game/tower/stocking.hpp"

namespace labyrinth::climbing {
namespace {

int score_of(const Climber& climber, const Tally& tally, const EndingCard* ending) {
  constexpr int turns_allowed_a_floor = 600;
  const auto branches = std::ranges::count_if(
      tally.route, [](const FloorAddress& each) { return each.branch && each.storey == 0; });
  const int score = 100 * climber.floor.depth + 150 * static_cast<int>(branches) +
                    10 * (tally.discoveries + static_cast<int>(tally.kills.size()));
  if (!ending) return score;
  const int allowed = turns_allowed_a_floor * static_cast<int>(tally.route.size());
  return score + ending->score +
         std::max(0, 1000 - static_cast<int>(int64_t{1000} * climber.turn / allowed));
}

ClimbRecord record_of(Transaction& tx, const Climb& climb, const Climber& climber,
                      const Outcome& outcome) {
  const Catalogue& cards = tx.cards();
  const auto& tally = tx.get<Tally>(climber.id);
  const auto& kit = tx.get<Kit>(climber.id);
  constexpr size_t id_length = 10;
  ClimbRecord record{tx.fresh_id(climber.agent).substr(0, id_length),
                     climber.agent,
                     climb.board,
                     tx.now(),
                     tower_card(cards, climb.tower).name,
                     score_of(climber, tally, outcome.ending),
                     outcome.ending != nullptr,
                     climber.floor.depth,
                     climber.turn};
  const std::string where = fmt::format(
      "in {}, at depth {}", floor_name(cards, climb.tower, climber.floor), climber.floor.depth);
  record.outcome = outcome.ending ? outcome.ending->name
                   : outcome.fell ? fmt::format("Fell to {} {}", outcome.cause, where)
                                  : fmt::format("{} {}", outcome.cause, where);
  for (const auto& [card, kills] : tally.kills) record.kills += kills;
  for (const FloorAddress& each : tally.route) {
    if (each.storey == 0)
      record.route.push_back(each.branch ? floor_name(cards, climb.tower, each)
                                         : std::to_string(each.depth));
  }
  for (const Part& part : kit.parts) {
    if (part.fitted) record.kit.push_back(part_card(cards, part.card).name);
  }
  for (const auto& id : kit.boons) {
    if (const auto* boon = cards.find<BoonCard>(id)) record.kit.push_back(boon->name);
  }
  return record;
}

void clear_climber(Transaction& tx, const Climber& climber) {
  Climb& climb = tx.open<Climb>(climber.climb);
  std::erase(climb.members, climber.agent);
  tx.erase<Climber>(climber.id);
  tx.erase<Kit>(climber.id);
  tx.erase<Tally>(climber.id);
  tx.erase<Recollection>(climber.id);
  Memory::forget(tx, climber.id);
  clear_floor(tx, climb, climber.floor);
  if (climb.members.empty()) tx.erase<Climb>(climber.climb);
  if (!climber.suspended) tx.open<Agent>(climber.agent).elsewhere.clear();
}

std::vector<std::string> paragraphs_of(const EndingCard& ending) {
  std::vector<std::string> paragraphs;
  for (const auto paragraph : split(ending.description, '\n')) {
    if (!trim(paragraph).empty()) paragraphs.emplace_back(trim(paragraph));
  }
  return paragraphs;
}

Reply end_lesson(Transaction& tx, const Climber& climber, const Outcome& outcome) {
  clear_climber(tx, climber);
  if (outcome.ending)
    return {.title = outcome.ending->name, .text = paragraphs_of(*outcome.ending)};
  return {.title = "Awake", .text = {"You wake with a start, none the worse."}};
}

void die_in_the_tower(Transaction& tx, const AgentId& agent, const std::string& cause,
                      const std::string& where) {
  note_turn(tx, agent, where);
  // Nobody could fetch them from a climb that is over.
  for (const Prop* prop :
       tx.rules<LifeRules>().death ? carried_by(tx, agent) : std::vector<const Prop*>{})
    return_to_pool(tx, *prop);
  kill(tx, tx.open<Agent>(agent), cause);
}

/// A death that the climb did not deal itself, such as a scene's.
template <class Event>
void lose_the_climb(Transaction& tx, Event& event) {
  const auto* climber = tx.find<Climber>(event.agent.id);
  if (!climber || (std::same_as<Event, Spared> && climber->suspended)) return;
  Reply ended =
      end_climb(tx, *climber,
                {.cause = climber->suspended ? "Died below, leaving a climb" : "Came to grief"});
  tx.tell(event.agent.id, {.text = std::move(ended.text), .data = std::move(ended.data)});
}

double climbed_fact(Transaction& tx, const AgentId& agent, std::string_view /*argument*/) {
  return mastery_of(tx, agent).deepest;
}

double ended_fact(Transaction& tx, const AgentId& agent, std::string_view ending) {
  return contains(mastery_of(tx, agent).endings, CardId(ending));
}

double took_branch_fact(Transaction& tx, const AgentId& agent, std::string_view branch) {
  const auto* climber = active_climber(tx, agent);
  return climber && std::ranges::count(tx.get<Tally>(climber->id).route, CardId(branch),
                                       &FloorAddress::branch) > 0;
}

}  // namespace

const EndingCard& summit_ending(Transaction& tx, const Climb& climb, const AgentId& agent) {
  static const EndingCard plain{
      {.name = "Reached the top",
       .description = "There is no more Tower. There is a great deal of sky."}};
  for (const auto* ending : tx.cards().all<EndingCard>()) {
    if (ending->summit && (ending->towers.empty() || contains(ending->towers, climb.tower)) &&
        tx.holds(ending->when, agent))
      return *ending;
  }
  return plain;
}

Reply end_climb(Transaction& tx, const Climber& stored, const Outcome& outcome) {
  // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): both records are about to go.
  const Climber climber = stored;
  const Climb climb = tx.get<Climb>(climber.climb);
  if (climb.stakes == Stakes::dream && tower_card(tx.cards(), climb.tower).is_lesson())
    return end_lesson(tx, climber, outcome);
  const ClimbRecord& record = keep_record(tx, record_of(tx, climb, climber, outcome));
  Reply reply;
  if (outcome.ending) {
    reply.text = paragraphs_of(*outcome.ending);
    if (outcome.ending->id) add_once(tx.open<Mastery>(climber.agent).endings, outcome.ending->id);
  }
  reply.then(present_record(tx, record));
  reply.title = outcome.ending ? outcome.ending->name
                : outcome.fell ? "You have fallen"
                               : "The climb is over";
  if (const auto* last = outcome.fell ? tx.find<Recollection>(climber.id) : nullptr)
    reply.fields.insert(reply.fields.begin(), {"Your last turns", join(last->turns, "\n")});
  clear_climber(tx, climber);

  if (climb.stakes == Stakes::dream)
    reply.say("You wake, and it was all a dream. The score is real.");
  if (climb.stakes == Stakes::none) reply.offer("Climb again", StartClimb{});
  reply.offer("Scores", ShowScores{climb.stakes == Stakes::dream ? "dream" : "tower"});
  if (climb.stakes == Stakes::dream) reply.offer("Dream again", Dream{});
  if (outcome.ending && climb.stakes == Stakes::life) {
    // After any other ending, the top still calls.
    if (outcome.ending->summit || !outcome.ending->id)
      tx.open<Mastery>(climber.agent).finished_plans = climb.plans;
    tx.notify({.text = fmt::format("{} has finished a climb of the Tower: {}.",
                                   name_of(tx, climber.agent), record.outcome),
               .channel = "world"});
  }
  tx.emit(ClimbEnded{climber.agent, climb.stakes, record, outcome.ending, reply});
  if (outcome.fell && climb.stakes == Stakes::life)
    die_in_the_tower(tx, climber.agent, outcome.cause,
                     fmt::format("depth {} of the Tower", climber.floor.depth));
  return reply;
}

void add_ending(Rulebook& rulebook) {
  rulebook.listen(lose_the_climb<Died>);
  rulebook.listen(lose_the_climb<Spared>);
  rulebook.add_fact({"climbed", "", "The greatest depth that the account has reached."},
                    climbed_fact);
  rulebook.add_fact({"ended", "ending", "Whether the account has met this ending."}, ended_fact);
  rulebook.add_fact({"took_branch", "branch", "Whether this climb has been through the branch."},
                    took_branch_fact);
}

}  // namespace labyrinth::climbing
