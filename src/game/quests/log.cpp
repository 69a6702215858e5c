#include "game/quests/log.hpp"

#include <algorithm>

#include "base/grammar.hpp"
#include "base/lists.hpp"
#include "game/agents/looking.hpp"
#include "game/agents/next_steps.hpp"
#include "game/cycle/clock.hpp"
#include "game/doors/passage.hpp"
#include "game/doors/travel.hpp"
#include "game/journal/reading.hpp"
#include "game/quests/casting.hpp"
#include "game/quests/progress.hpp"
#include "game/towns/presence.hpp"
#include "game/towns/quests.hpp"
#include "game/wilds/region.hpp"
#include "game/wilds/trekking.hpp"

namespace labyrinth::searching {
namespace {

/// A line of the log.
struct Thread {
  CardId id;
  std::string name;
  Bearing bearing;
  const Task* task = nullptr;
};

struct SearchSummary {
  size_t clues = 0;
  bool found = false;
  bool broken = false;
};
LABYRINTH_FIELDS(SearchSummary, clues, found, broken)

struct SearchData {
  SearchSummary search;
};
LABYRINTH_FIELDS(SearchData, search)

/// The search, unless it is over, and then the side errands.
std::vector<Thread> threads_of(Transaction& tx, const AgentId& agent) {
  std::vector<Thread> threads;
  if (!has_search(tx.cards())) return threads;
  const Search& search = search_of(tx, agent);
  if (!search.found) {
    threads.push_back(
        {CardId(search_id), std::string(search_title), main_bearing(tx, search),
         search.is_on_trail() && !search.trial() ? &search.chain[search.link] : search.trial()});
  }
  for (const Task& side : search.sides) {
    const auto* card = tx.cards().find<ErrandCard>(side.card);
    if (!side.is_trial)
      threads.push_back(
          {side.card, card ? card->name : "An errand", bearing_of(tx, search, side), &side});
  }
  return threads;
}

/// Without the search, if nobody has yet been asked.
std::vector<Thread> threads_begun(Transaction& tx, const AgentId& agent) {
  if (!tx.find<Search>(agent)) return {};
  auto threads = threads_of(tx, agent);
  const Search& search = search_of(tx, agent);
  if (!threads.empty() && !search.found && search.chain.empty() && !search.broken_by)
    threads.erase(threads.begin());
  return threads;
}

bool is_with_tristan(Transaction& tx, const Agent& agent) {
  const auto* legend = turning::true_legend(tx);
  return legend && agent.venue == legend->venue && search_of(tx, agent.id).has_all_clues();
}

bool has_arrived(Transaction& tx, const Agent& agent, const Thread& thread) {
  return is_at(tx, agent, thread.bearing.place) || (!thread.task && is_with_tristan(tx, agent));
}

Action button_for(Transaction& tx, const Agent& agent, const Thread& thread) {
  const Bearing& bearing = thread.bearing;
  return action(has_arrived(tx, agent, thread) ? bearing.action
                : bearing.place                ? "Go to " + mid_sentence(bearing.place->name)
                                               : "Look for Tristan",
                Pursue{thread.id.text});
}

/// With no name: what can be done here, else the first, unless a town has a better claim.
std::optional<Thread> thread_meant(Transaction& tx, const Agent& agent, const Pursue& args) {
  if (args.quest) {
    const auto threads = threads_of(tx, agent.id);
    std::vector<Nameable> names;
    for (const auto& open : open_quests(tx, agent.id))
      names.push_back({open.card->id, open.card->name});
    for (const auto& thread : threads) names.push_back({thread.id, thread.name});
    const auto id = pick_named(names, *args.quest, "", "", "");
    const auto thread = std::ranges::find(threads, id.value_or(CardId()), &Thread::id);
    return thread == threads.end() ? std::nullopt : std::optional(*thread);
  }
  const auto threads =
      is_in_wilds(tx, agent) ? threads_of(tx, agent.id) : threads_begun(tx, agent.id);
  for (const auto& thread : threads) {
    if (has_arrived(tx, agent, thread)) return thread;
  }
  if (threads.empty() || (!is_in_wilds(tx, agent) && !open_quests(tx, agent.id).empty()))
    return std::nullopt;
  return threads.front();
}

bool pursues_a_thread(Transaction& tx) {
  const auto* agent = tx.find<Agent>(tx.sender());
  const auto invocation = tx.rulebook().verbs.parse(tx.command());
  return agent && invocation &&
         thread_meant(tx, *agent, reflection::as<Pursue>(std::as_const(*invocation).args.get()));
}

Reply head_for_the_wilds(Transaction& tx, Agent& agent, const Thread& thread) {
  const Atlas atlas(tx, agent.id);
  for (const auto* edge : tx.cards().listed<VenueCard>("tag:wilds-edge")) {
    if (const auto route = atlas.route(agent.venue, edge->id))
      return follow_route(tx, agent, *route).offer(button_for(tx, agent, thread));
  }
  return Reply{.text = {thread.bearing.text}}
      .say("No open door leads from here to the Wilds.")
      .offer("Go Home, and set out from there", GoHome{});
}

Reply pursue_thread(Transaction& tx, const Pursue& args) {
  Agent& agent = tx.open<Agent>(tx.sender());
  if (auto veto = hindrance(tx, agent, Effort::travel)) return refuse(std::move(*veto));
  survey_county(tx);
  const Thread thread = thread_meant(tx, agent, args).value_or(Thread{});
  const Bearing& bearing = thread.bearing;
  if (!bearing.place) return refuse("no_quest", "{}", bearing.text);
  if (!has_arrived(tx, agent, thread)) {
    if (!can_set_out(tx, agent)) return head_for_the_wilds(tx, agent, thread);
    return trek(tx, agent, Trek{bearing.place->name});
  }
  if (bearing.person) {
    const LocalCard& local = local_card(tx.cards(), bearing.person);
    if (auto answer = tx.emit(Conversing{agent, local.person}).answer) return std::move(*answer);
  }
  if (thread.task) {
    play_task(tx, agent, *thread.task);
  } else if (search_of(tx, agent.id).has_all_clues()) {
    play_ending(tx, agent);
  }
  return {};
}

void list_threads(Transaction& tx, ListingQuests& listing) {
  for (const auto& thread : threads_of(tx, listing.agent.id))
    listing.quests.push_back(
        {thread.id, thread.name, thread.bearing.text, wilds_venue(tx.cards())->id});
  if (!has_search(tx.cards())) return;
  const Search& search = search_of(tx, listing.agent.id);
  if (search.found || search.link > 0) {
    listing.reply.fields.push_back(
        {"Tristan", search.found
                        ? "Found."
                        : counted(search.link, "clue") + " so far. Your journal has the words."});
  }
  listing.reply.with(SearchData{{search.link, search.found, static_cast<bool>(search.broken_by)}});
}

void write_up_search(Transaction& tx, OpeningJournal& opening) {
  if (const CardId& victim = search_of(tx, opening.agent.id).broken_by) {
    opening.reply.say("The trail to Tristan is broken: it led through {}, whom you killed.",
                      local_card(tx.cards(), victim).name);
  }
  for (const auto& thread : threads_begun(tx, opening.agent.id))
    opening.reply.say("{}. {}", thread.name, thread.bearing.text);
}

void describe_threads(Transaction& tx, Describing& describing) {
  const Agent& agent = describing.agent;
  if (!is_in_wilds(tx, agent)) return;
  for (const auto& thread : threads_begun(tx, agent.id))
    describing.reply.fields.push_back({thread.name, thread.bearing.text});
  const auto* legend = turning::true_legend(tx);
  if (legend && search_of(tx, agent.id).has_all_clues() && is_at(tx, agent, &county_of(tx).lair)) {
    describing.reply.title = legend->place;
    describing.reply.text.push_back(legend->threshold);
  }
}

void suggest_threads(Transaction& tx, Suggesting& suggesting) {
  const Agent& agent = suggesting.agent;
  if (!tx.find<Search>(agent.id) || (!can_set_out(tx, agent) && !is_with_tristan(tx, agent)) ||
      hindrance(tx, agent, Effort::travel)) {
    return;
  }
  auto threads = threads_begun(tx, agent.id);
  std::erase_if(threads, [](const Thread& thread) { return !thread.bearing.place; });
  // What can be done here comes first, and then the errand last taken on, so that it is finished.
  std::ranges::reverse(threads);
  std::ranges::stable_partition(threads,
                                [&](const Thread& each) { return has_arrived(tx, agent, each); });
  threads.resize(std::min<size_t>(threads.size(), 2));
  const bool is_home = agent.venue == home_venue(tx.cards()).id;
  std::ranges::reverse(threads);
  for (const Thread& thread : threads) {
    suggesting.actions.emplace_hint(is_home ? suggesting.actions.end() : suggesting.actions.begin(),
                                    is_home ? Urgency::next : Urgency::story,
                                    button_for(tx, agent, thread));
  }
}

void list_places_heard_of(Transaction& tx, ListingTreks& treks) {
  std::vector<NamedRegion> places;
  for (const auto& thread : threads_of(tx, treks.agent)) {
    if (const auto* place = thread.bearing.place) places.push_back({place->name, place->at});
  }
  for (const Point at : search_of(tx, treks.agent).heard_of) {
    if (const auto* place = county_of(tx).place_at(at)) places.push_back({place->name, at});
  }
  treks.places.insert(treks.places.begin(), places.begin(), places.end());
}

}  // namespace

void add_log(Rulebook& rulebook) {
  rulebook.take_over(pursues_a_thread, pursue_thread);
  rulebook.listen(list_threads);
  rulebook.listen(write_up_search);
  rulebook.listen(describe_threads);
  rulebook.listen(suggest_threads);
  rulebook.listen(list_places_heard_of);
}

}  // namespace labyrinth::searching
