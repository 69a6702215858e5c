#include "game/quests/search.hpp"

#include <algorithm>

#include "base/grammar.hpp"
#include "base/lists.hpp"
#include "game/agents/life.hpp"
#include "game/cycle/clock.hpp"
#include "game/cycle/passenger.hpp"
#include "game/quests/casting.hpp"
#include "game/wilds/region.hpp"

namespace labyrinth::searching {
namespace {

std::string asking_in_words(const Search& search, const Task& task) {
  if (!search.is_link(task) || task.admitted) return "Hear what {giver} wants, in {town}.";
  if (search.key.empty()) return "Ask after Tristan with {giver}, the {trade}, in {town}.";
  return "Take " + search.key + " to {giver}, the {trade}, in {town}.";
}

void end_search_at_death(Transaction& tx, Died& died) {
  tx.erase<Search>(died.agent.id);
}

void end_search_at_turning(Transaction& tx, turning::CarriedOver& carried) {
  tx.erase<Search>(carried.agent);
}

double clues_fact(Transaction& tx, const AgentId& agent, std::string_view /*argument*/) {
  return static_cast<double>(search_of(tx, agent).link);
}

void audit_search(Transaction& tx, const Search& search, Findings& findings) {
  if (search.link > search.chain.size()) findings.emplace_back("is past the end of its chain");
  const auto* passenger = tx.find<turning::Passenger>(search.id);
  if (passenger && passenger->cycle != turning::present_cycle(tx).number) return;
  for (const Task* task : open_tasks(search)) {
    if (!bearing_of(tx, search, *task).place)
      findings.push_back(fmt::format("has no next step in {}", task->card.text));
    if (contains(search.slain, task->giver) || contains(search.slain, task->other))
      findings.push_back(fmt::format("waits on the dead in {}", task->card.text));
  }
}

}  // namespace

const Task* Search::trial() const {
  const auto task = std::ranges::find(sides, true, &Task::is_trial);
  return task == sides.end() ? nullptr : &*task;
}

const Search& search_of(Transaction& tx, const AgentId& agent) {
  static const Search unbegun;
  const auto* search = tx.find<Search>(agent);
  return search ? *search : unbegun;
}

int times_done(Transaction& tx, const AgentId& agent, const CardId& errand) {
  const auto* count = tx.find<ErrandCount>(agent);
  return count && count->done.contains(errand) ? count->done.at(errand) : 0;
}

std::vector<const Task*> open_tasks(const Search& search) {
  std::vector<const Task*> tasks;
  for (const Task& side : search.sides)
    tasks.insert(side.is_trial ? tasks.begin() : tasks.end(), &side);
  if (search.is_on_trail() && !search.trial()) tasks.push_back(&search.chain[search.link]);
  return tasks;
}

const ErrandStep* present_step(const Catalogue& cards, const Task& task) {
  const auto* card = cards.find<ErrandCard>(task.card);
  if (!card || task.step == 0) return nullptr;
  // The card may have lost steps since.
  return &card->steps[std::min(task.step, card->steps.size()) - 1];
}

Bearing bearing_of(Transaction& tx, const Search& search, const Task& task) {
  const County& county = county_of(tx);
  const Casting casting(tx, task);
  const ErrandStep* step = present_step(tx.cards(), task);
  const std::string text = casting.fill(step ? step->text : asking_in_words(search, task));
  const std::string label = step ? casting.fill(step->action) : "";
  if (step && step->at == Stop::site)
    return {text, county.place_at(task.site), {}, label.empty() ? "Look about" : label};
  const CardId& person = step && step->at == Stop::other ? task.other : task.giver;
  return {text, county.home_of(person), person,
          label.empty() ? "Talk to " + local_card(tx.cards(), person).name : label};
}

Bearing main_bearing(Transaction& tx, const Search& search) {
  if (const Task* trial = search.trial()) return bearing_of(tx, search, *trial);
  if (search.is_on_trail()) return bearing_of(tx, search, search.chain[search.link]);
  const County& county = county_of(tx);
  const auto* legend = turning::true_legend(tx);
  if (search.has_all_clues() && legend) {
    return {fmt::format("Go to {}. Tristan is there.", mid_sentence(county.lair.name)),
            &county.lair,
            {},
            legend->action};
  }
  for (const auto& home : county.homes) {
    for (const auto& local : home.locals) {
      if (contains(search.slain, local)) continue;
      const std::string& name = local_card(tx.cards(), local).name;
      return {fmt::format("Ask after Tristan{}. Anyone in the Wilds will do, such as {} in {}.",
                          search.broken_by ? " afresh" : "", name, home.name),
              &home, local, "Talk to " + name};
    }
  }
  return {county.homes.empty() ? "Go out into the Wilds, and ask after Tristan."
                               : "There is nobody left to ask, in this life."};
}

Reply point_onward(Search& search, const Bearing& bearing) {
  if (bearing.place) add_once(search.heard_of, bearing.place->at);
  return Reply{}.say("Next: {}", bearing.text);
}

bool is_at(Transaction& tx, const Agent& agent, const CountyPlace* place) {
  return place && is_in_wilds(tx, agent) && tx.get<Region>(agent.place).at == place->at;
}

void add_search_records(Rulebook& rulebook) {
  rulebook.add_audit(audit_search);
  rulebook.add_record<ErrandCount>();
  rulebook.listen(end_search_at_death);
  rulebook.listen(end_search_at_turning);
  rulebook.add_fact({"clues", "", "How many clues to Tristan the agent holds."}, clues_fact);
}

}  // namespace labyrinth::searching
