#include "game/quests/progress.hpp"

#include <algorithm>

#include "base/grammar.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/agents/movement.hpp"
#include "game/cycle/clock.hpp"
#include "game/cycle/marks.hpp"
#include "game/cycle/triumph.hpp"
#include "game/economy/gossip.hpp"
#include "game/journal/diarist.hpp"
#include "game/quests/casting.hpp"
#include "game/quests/dealing.hpp"
#include "game/quests/favour.hpp"
#include "game/scenes/functions.hpp"

namespace labyrinth::searching {
namespace {

/// After this many times an errand earns no favour, and no entry in the journal.
constexpr int times_that_count = 2;

struct ErrandSummary {
  CardId id;
  std::string giver;
  Coins coins = 0;
  int favour = 0;
};
LABYRINTH_FIELDS(ErrandSummary, id, giver, coins, favour)

struct ErrandDoneData {
  ErrandSummary errand_done;
};
LABYRINTH_FIELDS(ErrandDoneData, errand_done)

/// Spread over the legend's, so that every chain begins with the vaguest and ends with the
/// plainest.
const std::string& clue_of(const turning::LegendCard& legend, const Search& search) {
  const size_t last = legend.clues.size() - 1;
  return legend
      .clues[search.chain.size() == 1 ? last : search.link * last / (search.chain.size() - 1)];
}

std::string referral(Transaction& tx, const Search& search, const ErrandCard& card) {
  constexpr std::array referrals{
      "“{giver} in {town} knows more than I do, and won't tell a stranger. Show {him} this.”",
      "“That's all I have. The rest is with {giver}, over in {town}. {He} will want to see this.”",
      "“You'll be wanting {giver} next, in {town}. Take this, or {he} won't say a word.”",
      "“Try {giver}, the {trade} in {town}. Give {him} this, and {he} will know who sent you.”"};
  const auto* words = tx.dice(search.id, Stream::cosmetic).pick(referrals);
  return fmt::format("{} You are given {}.", Casting(tx, search.chain[search.link]).fill(words),
                     card.key);
}

/// Gives the clue, for the journal.
std::string yield_clue(Transaction& tx, Search& search, const ErrandCard& card,
                       const LocalCard& speaker) {
  const auto* legend = turning::true_legend(tx);
  std::string clue = legend ? clue_of(*legend, search) : "";
  Reply reply{.text = {std::string(trim(fmt::format("{} “{}”", speaker.confides, clue)))}};
  ++search.link;
  search.key = card.key;
  if (search.is_on_trail()) reply.text.push_back(referral(tx, search, card));
  tx.tell(search.id, std::move(reply));
  return clue;
}

void show_new_road(Transaction& tx, Search& search, const LocalCard& speaker) {
  for (const auto& site : county_of(tx).sites) {
    if (!add_once(search.heard_of, site.at)) continue;
    return tx.tell(search.id,
                   Reply{}.say("{} shows you the road to {}. You can trek there by name.",
                               speaker.name, mid_sentence(site.name)));
  }
}

void pay_for(Transaction& tx, Search& search, const Task& task, const ErrandCard& card) {
  const bool counts = tx.open<ErrandCount>(search.id).done[card.id]++ < times_that_count;
  const LocalCard& giver = local_card(tx.cards(), task.giver);
  const int earned = std::clamp(1 + task.pleased, -1, 2);
  const ErrandSummary summary{card.id, giver.name,
                              reward_deed(tx, search.id, "errand/" + card.id.text, card.reward),
                              counts ? earned : std::min(0, earned)};
  tx.tell(search.id,
          Reply{}
              .say("An errand is done: {}. {}", card.name,
                   summary.coins > 0 ? fmt::format("You gain {}.", coins_in_words(summary.coins))
                                     : "You have run it too often for it to pay.")
              .with(ErrandDoneData{summary}));
  shift_favour(tx, search, faction_card(tx.cards(), giver.faction), summary.favour);
  if (counts) turning::leave_mark(tx, search.id, {turning::Calling::adventurer, 2});
}

void finish_task(Transaction& tx, Search& search, Task& open, const ErrandCard& card) {
  const bool is_link = search.is_link(open);
  const bool counts = times_done(tx, search.id, card.id) < times_that_count;
  // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): a side errand is about to go.
  const Task task = open;
  const LocalCard& speaker =
      local_card(tx.cards(), card.steps.back().at == Stop::other ? task.other : task.giver);
  std::string entry = Casting(tx, task).fill("For {giver}, the {trade} of {town}.");
  if (is_link) {
    entry += fmt::format(" {} told me: “{}”", speaker.name, yield_clue(tx, search, card, speaker));
  } else {
    std::erase_if(search.sides, [&](const Task& side) { return side.card == task.card; });
    if (task.is_trial) search.chain[search.link].admitted = true;
    if (!task.is_trial && counts) show_new_road(tx, search, speaker);
  }
  if (is_link || counts) record_deed(tx, search.id, card.name, std::move(entry));
  pay_for(tx, search, task, card);
  if (is_link || task.is_trial) tx.tell(search.id, point_onward(search, main_bearing(tx, search)));
}

Task* task_on(Search& search, const CardId& card) {
  const auto side = std::ranges::find(search.sides, card, &Task::card);
  if (side != search.sides.end()) return &*side;
  return search.is_on_trail() && search.chain[search.link].card == card ? &search.chain[search.link]
                                                                        : nullptr;
}

Result<bool> go_onward(const InkCall& call) {
  const auto* pleased = std::get_if<int32_t>(&call.arguments[1]);
  if (!pleased || *pleased < -2 || *pleased > 2)
    return fail("bad_arguments", "onward() wants a note, and a whole number from -2 to 2.");
  if (!call.effective) return true;
  Transaction& tx = call.tx;
  Search& search = tx.open<Search>(call.agent.id);
  const auto* card = tx.cards().find<ErrandCard>(call.scene.card);
  Task* task = card ? task_on(search, card->id) : nullptr;
  if (!task || std::exchange(task->played, call.scene.serial) == call.scene.serial) return false;
  if (const std::string note = call.text(0); !note.empty()) task->note = note;
  task->pleased += *pleased;
  if (++task->step > card->steps.size()) {
    finish_task(tx, search, *task, *card);
  } else {
    tx.tell(search.id, point_onward(search, bearing_of(tx, search, *task)));
  }
  return true;
}

bool start_searching(const InkCall& call) {
  if (!has_search(call.tx.cards())) return false;
  if (!call.effective) return true;
  Search& search = call.tx.open<Search>(call.agent.id);
  if (search.found) return false;
  call.tx.tell(search.id, search.chain.empty()
                              ? begin_search(call.tx, search, {})
                              : point_onward(search, main_bearing(call.tx, search)));
  return true;
}

bool find_tristan(const InkCall& call) {
  constexpr Coins finders_fee = 48;
  if (!call.effective) return true;
  Transaction& tx = call.tx;
  Search& search = tx.open<Search>(call.agent.id);
  const auto* legend = turning::true_legend(tx);
  if (!legend || call.scene.card != legend->id || !search.has_all_clues() ||
      std::exchange(search.found, true)) {
    return false;
  }
  if (const Coins fee = reward_deed(tx, search.id, search_id, finders_fee); fee > 0)
    tx.tell(search.id, Reply{}.say("Eliza pays {} for the news, and asks to hear it again.",
                                   coins_in_words(fee)));
  tx.notify({.text = fmt::format("{} has found Tristan.", name_of(tx, search.id)),
             .channel = "world",
             .except = search.id});
  tx.tell(search.id, turning::triumph(tx, search.id, turning::Feat::tristan, *legend));
  return true;
}

void call_search_function(Transaction& /*tx*/, CallingInk& calling) {
  if (calling.name == "begin_search") calling.result = ink::Value(start_searching(calling.call));
  if (calling.name == "find_tristan") calling.result = ink::Value(find_tristan(calling.call));
  if (calling.name != "onward") return;
  if (const auto moved = go_onward(calling.call)) {
    calling.result = ink::Value(*moved);
  } else {
    calling.result = std::unexpected(moved.error());
  }
}

}  // namespace

Reply begin_search(Transaction& tx, Search& search, const CardId& informant) {
  deal_chain(tx, search, informant);
  if (search.chain.empty())
    return Reply{}.say("But nobody who could tell you more is left in the Wilds.");
  search.broken_by = {};
  return Reply{}
      .say("A quest begins: {}.", search_title)
      .then(point_onward(search, main_bearing(tx, search)));
}

void play_task(Transaction& tx, Agent& agent, const Task& task) {
  const auto* card = tx.cards().find<ErrandCard>(task.card);
  if (!card) {
    // Its deck has gone, and the way on must not go with it.
    ErrandCard excused{{.id = task.card, .name = "something that no longer matters"}};
    excused.steps.emplace_back();
    Search& search = tx.open<Search>(agent.id);
    return finish_task(tx, search, *task_on(search, excused.id), excused);
  }
  const ErrandStep* step = present_step(tx.cards(), task);
  Cue cue{step ? step->knot : "", Casting(tx, task).variables()};
  cue.variables.emplace_back("note", task.note);
  tx.tell(agent.id, {.title = card->name});
  begin_hook(tx, agent, SceneKind::hook, *card, card->content, cue);
}

void play_ending(Transaction& tx, Agent& agent) {
  const turning::LegendCard& legend = *turning::true_legend(tx);
  if (agent.venue != legend.venue) {
    const VenueCard& venue = venue_card(tx.cards(), legend.venue);
    tx.tell(agent.id, {.text = {venue.description}, .picture = "view"});
    arrive(tx, agent, venue, {.way = Way::hook, .described = false});
  }
  tx.tell(agent.id, {.title = legend.name});
  begin_hook(tx, agent, SceneKind::hook, legend, legend.content);
}

void add_progress(Rulebook& rulebook) {
  Vocabulary& vocabulary = rulebook.vocabulary;
  vocabulary.add_function({"onward", 2, "In an errand: ends its step, with a note and favour."});
  vocabulary.add_function({"begin_search", 0, "Begins the search for Tristan, or says its step."});
  vocabulary.add_function({"find_tristan", 0, "In a legend: ends the search."});
  rulebook.listen(call_search_function);
}

}  // namespace labyrinth::searching
