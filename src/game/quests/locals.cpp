#include "game/quests/locals.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/agents/character.hpp"
#include "game/agents/next_steps.hpp"
#include "game/cycle/chronicle.hpp"
#include "game/cycle/passenger.hpp"
#include "game/quests/casting.hpp"
#include "game/quests/dealing.hpp"
#include "game/quests/favour.hpp"
#include "game/quests/progress.hpp"
#include "game/towns/presence.hpp"
#include "game/wilds/region.hpp"

namespace labyrinth::searching {
namespace {

struct Volunteer {
  static constexpr std::string_view verb = "volunteer";
  std::optional<std::string> person;
};
LABYRINTH_FIELDS(Volunteer, person)

const Task* task_with(Transaction& tx, const Search& search, const CardId& person) {
  for (const Task* task : open_tasks(search)) {
    if (bearing_of(tx, search, *task).person == person) return task;
  }
  return nullptr;
}

/// Someone who is being looked for is not on their doorstep, unless they are needed.
bool is_out(Transaction& tx, const Search& search, const CardId& person) {
  return std::ranges::any_of(open_tasks(search),
                             [&](const Task* task) {
                               const auto* card = tx.cards().find<ErrandCard>(task->card);
                               return card && task->step > 0 && card->type == ErrandType::find &&
                                      task->other == person;
                             }) &&
         !task_with(tx, search, person);
}

std::vector<PersonPresent> locals_around(Transaction& tx, const Agent& agent) {
  std::vector<PersonPresent> people;
  if (!is_in_wilds(tx, agent)) return people;
  const CountyPlace* home = county_of(tx).place_at(tx.get<Region>(agent.place).at);
  for (size_t at = 0; home && at < home->locals.size(); ++at) {
    const Search& search = search_of(tx, agent.id);
    const auto* card = tx.cards().find<LocalCard>(home->locals[at]);
    if (card && !contains(search.slain, card->id) && !is_out(tx, search, card->id))
      people.push_back({&card->person, &card->person.roles.at(at)});
  }
  return people;
}

void place_locals(Transaction& tx, Peopling& peopling) {
  std::ranges::copy(locals_around(tx, peopling.agent), std::back_inserter(peopling.people));
}

/// One talk with one local. All that is said is told, so that it comes before any story.
class Interview {
 public:
  Interview(Transaction& tx, Agent& agent, const LocalCard& local)
      : tx_(tx),
        agent_(agent),
        search_(tx.open<Search>(agent.id)),
        local_(local),
        faction_(faction_card(tx.cards(), local.faction)) {
    tx.tell(agent.id, {.title = local.name});
  }

  void talk() {
    const bool are_strangers = add_once(search_.met, local_.id);
    if (are_strangers) introduce();
    if (const Task* task = task_with(tx_, search_, local_.id)) {
      if (search_.is_link(*task) && task->step == 0) return bargain(search_.chain[search_.link]);
      return play_task(tx_, agent_, *task);
    }
    if (search_.chain.empty()) {
      say("You ask after Tristan. “Not me. But I know who's been going about looking as if they "
          "knew.”");
      return tx_.tell(agent_.id, begin_search(tx_, search_, local_.id));
    }
    chat(are_strangers);
  }

  void set_work(Task task) {
    if (add_once(search_.met, local_.id)) introduce();
    play_task(tx_, agent_, search_.sides.emplace_back(std::move(task)));
  }

 private:
  void say(std::string text) {
    if (!text.empty()) tx_.tell(agent_.id, {.text = {std::move(text)}});
  }

  void introduce() {
    say(fmt::format("{} is of {}. {}{}", local_.name, faction_.name, local_.description,
                    local_.motive.empty() ? "" : fmt::format(" “{}”", local_.motive)));
    if (contains(search_.slain, local_.tie)) {
      say(fmt::format("“You killed my {}. I'll say what I have to, and then you'll go.”",
                      local_.relation));
      return shift_favour(tx_, search_, faction_, -1);
    }
    // What a whole faction thinks is said only by the first of them.
    const bool is_first = std::ranges::count(search_.met, faction_.id, [&](const CardId& each) {
                            return local_card(tx_.cards(), each).faction;
                          }) == 1;
    for (const auto* reactions : {&local_.reactions, &faction_.reactions}) {
      if (reactions == &faction_.reactions && !is_first) return;
      for (const Reaction& reaction : *reactions) {
        if (!tx_.holds(reaction.when, agent_.id)) continue;
        say(reaction.say);
        return shift_favour(tx_, search_, faction_, reaction.favour);
      }
    }
  }

  void bargain(Task& link) {
    const Casting casting(tx_, link);
    if (!link.admitted) {
      say(search_.key.empty() ? "You ask after Tristan."
                              : fmt::format("You show {}, and ask after Tristan.", search_.key));
      if (is_barred(link) && !get_past(casting)) return;
      link.admitted = true;
    }
    say(casting.fill(faction_.bargain));
    play_task(tx_, agent_, link);
  }

  bool is_barred(const Task& link) const {
    return !faction_.bar.empty() &&
           (link.barred || favour_with(search_, faction_.id) <= hated_favour);
  }

  /// False if there is an errand to be run first, whose story has then begun.
  bool get_past(const Casting& casting) {
    const int favour = favour_with(search_, faction_.id);
    const bool knows_secret = contains(tx_.get<Character>(agent_.id).lore, faction_.secret);
    if (favour >= trusted_favour) {
      say(fmt::format("“It's not for outsiders. But {} think well of you.”", faction_.name));
      return true;
    }
    if (favour > hated_favour &&
        (knows_secret || (!faction_.opens.empty() && tx_.holds(faction_.opens, agent_.id)))) {
      say(casting.fill(faction_.welcome));
      return true;
    }
    say(casting.fill(faction_.bar));
    if (const AgentId& hero = turning::passenger_of(tx_, agent_.id).hero;
        hero && !std::exchange(search_.vouched_for, true)) {
      say(fmt::format(
          "Behind you, {} coughs. “Oh,” says {}. “You're with them. Never mind all that.”",
          name_of(tx_, hero), local_.name));
      return true;
    }
    auto trial = deal_task(tx_, search_, local_.id);
    if (!trial) return true;
    trial->is_trial = true;
    set_work(std::move(*trial));
    return false;
  }

  void chat(bool are_strangers) {
    const auto ahead = std::span(search_.chain).subspan(search_.link);
    if (!ahead.empty() && std::ranges::count(ahead.subspan(1), local_.id, &Task::giver) > 0) {
      say("“Tristan? I might know something. Come back when somebody I trust has sent you.”");
    } else if (const auto* home = county_of(tx_).home_of(local_.tie);
               home && !contains(search_.slain, local_.tie)) {
      add_once(search_.heard_of, home->at);
      say(fmt::format("“If you're ever in {}, remember me to {}. That's my {}.”", home->name,
                      local_card(tx_.cards(), local_.tie).name, local_.relation));
    } else if (!are_strangers) {
      say(fmt::format("{} has nothing more to say to you.", local_.name));
    }
    const auto seekers = turning::living_legacies(tx_, turning::Calling::adventurer);
    if (!seekers.empty() && !are_strangers) {
      const auto* seeker = tx_.dice(agent_.id, Stream::cosmetic).pick(seekers);
      say(fmt::format("“My gran had a story from before the world. {}”",
                      turning::tale_of(tx_, *seeker)));
    }
    Reply offers;
    offers.offer("Ask if there is anything to be done", Volunteer{local_.id.text});
    for (const auto& [card, role] : locals_around(tx_, agent_)) {
      if (card != &local_.person) offers.offer("Talk to " + card->name, Talk{card->id.text});
    }
    tx_.tell(agent_.id, std::move(offers));
  }

  Transaction& tx_;
  Agent& agent_;
  Search& search_;
  const LocalCard& local_;
  const FactionCard& faction_;
};

void answer_for_local(Transaction& tx, Conversing& conversing) {
  const auto* local = tx.cards().find<LocalCard>(conversing.person.id);
  if (!local || &local->person != &conversing.person) return;
  Interview(tx, conversing.agent, *local).talk();
  conversing.answer = Reply{};
}

/// The one named or, with no name, the one with whom the agent has business.
const LocalCard* local_meant(Transaction& tx, const Agent& agent, const Talk& args) {
  const auto people = locals_around(tx, agent);
  if (args.person) {
    const auto text = trim(*args.person);
    const auto named = pick_person(people, fold(text).starts_with("to ") ? text.substr(3) : text);
    return named ? &local_card(tx.cards(), named->card->id) : nullptr;
  }
  for (const auto& [card, role] : people) {
    if (task_with(tx, search_of(tx, agent.id), card->id)) return &local_card(tx.cards(), card->id);
  }
  return nullptr;
}

/// Anyone else in a settlement is a villager, for whom the Wilds answer.
bool talks_to_a_local(Transaction& tx) {
  const auto invocation = tx.rulebook().verbs.parse(tx.command());
  return sender_is_in_wilds(tx) && invocation &&
         local_meant(tx, tx.get<Agent>(tx.sender()),
                     *static_cast<const Talk*>(invocation->args.get()));
}

Reply talk_to_local(Transaction& tx, const Talk& args) {
  Agent& agent = tx.open<Agent>(tx.sender());
  if (auto veto = hindrance(tx, agent, Effort::travel)) return refuse(std::move(*veto));
  Interview(tx, agent, *local_meant(tx, agent, args)).talk();
  return {};
}

Reply volunteer(Transaction& tx, Agent& agent, const Volunteer& args) {
  const auto people = locals_around(tx, agent);
  if (people.empty())
    return refuse(
        "unknown_person",
        "Nobody here has work for you. Try the settlements near the trailhead of the Wilds.");
  const auto person = args.person ? pick_person(people, *args.person) : people.front();
  if (!person) return refuse(person.error());
  const LocalCard& local = local_card(tx.cards(), person->card->id);
  const Search& search = tx.open<Search>(agent.id);
  if (std::ranges::count(search.sides, local.id, &Task::giver) > 0)
    return refuse("too_many", "“One thing at a time,” says {}. \"quests\" has the next step.",
                  local.name);
  if (search.sides.size() >= Search::most_sides)
    return refuse("too_many", "You are on {} errands already. Finish one; \"quests\" lists them.",
                  search.sides.size());
  auto task = deal_task(tx, search, local.id);
  if (!task) return refuse("no_quest", "{} can think of nothing. Try a neighbour.", local.name);
  Interview(tx, agent, local).set_work(std::move(*task));
  return {};
}

/// One button for the three of them, after the quest's own: each offers the others.
void trim_greetings(Transaction& tx, Suggesting& suggesting) {
  const Search& search = search_of(tx, suggesting.agent.id);
  std::optional<Action> kept;
  for (const auto& [card, role] : locals_around(tx, suggesting.agent)) {
    const Action greeting = action("Talk to " + card->name, Talk{card->id.text});
    const bool was_offered = std::erase_if(suggesting.actions, [&](const auto& each) {
                               return each.second.line == greeting.line;
                             }) > 0;
    if (was_offered && !task_with(tx, search, card->id) &&
        (!kept || !contains(search.met, card->id))) {
      kept = greeting;
    }
  }
  if (kept)
    suggesting.actions.emplace(search.chain.empty() ? Urgency::story : Urgency::next, *kept);
}

}  // namespace

void add_locals(Rulebook& rulebook) {
  rulebook.add_verb({.help = "Ask someone in a settlement of the Wilds for an errand.",
                     .effort = Effort::travel,
                     .completes = {"person"}},
                    volunteer);
  rulebook.take_over(talks_to_a_local, talk_to_local);
  rulebook.listen(place_locals);
  rulebook.listen(answer_for_local);
  rulebook.listen(trim_greetings);
}

}  // namespace labyrinth::searching
