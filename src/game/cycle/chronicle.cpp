#include "game/cycle/chronicle.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "game/combat/combat_cards.hpp"
#include "game/cycle/clock.hpp"
#include "game/cycle/passenger.hpp"
#include "game/cycle/triumph.hpp"
#include "game/society/world.hpp"
#include "game/wilds/builder.hpp"
#include "game/wilds/trekking.hpp"

namespace labyrinth::turning {
namespace {

struct LegacySummary {
  Calling calling = Calling::adventurer;
  std::string name;
  std::string text;
};
LABYRINTH_FIELDS(LegacySummary, calling, name, text)

struct AnnalData {
  int cycle = 0;
  CardId legend;
  std::vector<LegacySummary> legacies;
};
LABYRINTH_FIELDS(AnnalData, cycle, legend, legacies)

struct ClockData {
  int cycle = 1;
  double maelstrom = 0;
  CardId omen;
  int64_t seconds_left = 0;
};
LABYRINTH_FIELDS(ClockData, cycle, maelstrom, omen, seconds_left)

std::string grove_name(Transaction& tx, const AgentId& owner) {
  return name_of(tx, owner) + "'s grove";
}

Reply show_chronicle(Transaction& tx, const ShowChronicle& args) {
  const int last = present_cycle(tx).number - 1;
  if (last == 0) {
    return refuse("no_chronicle",
                  "The first page is still being written: this world has not yet turned.")
        .offer("The Maelstrom", ShowMaelstrom{});
  }
  const auto* annal = tx.find<Annal>(std::to_string(args.cycle.value_or(last)));
  if (!annal) return refuse("no_chronicle", "The chronicle has cycles 1 to {}.", last);
  Reply reply{.title = fmt::format("The chronicle of cycle {}", annal->number)};
  reply.say("It lasted {}{}.", in_words(annal->lasted),
            annal->delay > Duration(0)
                ? fmt::format(", {} of that bought by those below", in_words(annal->delay))
                : "");
  if (const auto* legend = tx.cards().find<LegendCard>(annal->legend))
    reply.say("The true legend was {}. {}", legend->name, legend->description);
  AnnalData data{annal->number, annal->legend};
  for (const Calling calling : callings) {
    std::vector<std::string> tales;
    for (const auto& legacy : annal->legacies) {
      if (auto tale = legacy.calling == calling ? tale_of(tx, legacy) : ""; !tale.empty()) {
        data.legacies.push_back({calling, name_of(tx, legacy.agent), tale});
        tales.push_back(std::move(tale));
      }
    }
    if (!tales.empty())
      reply.fields.push_back({capitalize(name_of_choice(calling)) + "s", join(tales, "\n")});
  }
  if (data.legacies.empty()) reply.say("Nobody left a mark on it. It was very peaceful.");
  if (annal->number > 1) reply.offer("The cycle before", ShowChronicle{annal->number - 1});
  if (annal->number < last) reply.offer("The cycle after", ShowChronicle{annal->number + 1});
  return reply.with(data);
}

std::string standing_in_words(Transaction& tx, const AgentId& agent) {
  std::vector<std::string> marks;
  for (const Calling calling : callings) {
    const auto* own = mark_of(tx, agent, calling);
    if (!own) continue;
    const auto best = best_marks(tx, own->cycle, calling, Annal::most_of_a_calling);
    marks.push_back(fmt::format("{} ({})", name_of_choice(calling),
                                std::ranges::count(best, own) > 0
                                    ? "among the first five"
                                    : "not yet among the first five"));
  }
  return marks.empty() ? "None yet. Seek, explore, build or fight, and the next world will show it."
                       : capitalize(join(marks, " · "));
}

Reply show_maelstrom(Transaction& tx, const Agent& agent, const ShowMaelstrom& /*args*/) {
  const Cycle& cycle = present_cycle(tx);
  if (!has_maelstrom(tx.cards()))
    return Reply{}.say("No Maelstrom troubles this world, and it will never turn.");
  const OmenCard* omen = present_omen(tx);
  const Duration left = time_to_turning(tx);
  const Duration to_buy = tx.rules<CycleRules>().most_delay - cycle.delay;
  Reply reply{.title = omen ? omen->name : "The Maelstrom"};
  reply.say("{}", warning_of(tx, omen ? *omen : OmenCard{}));
  reply.say(
      "The turning takes doors, quests, Relics, seals and the unclaimed Wilds, with all that is "
      "built or lying there. You keep your life, your belongings, your journal and your grove.");
  reply.fields = {
      {"Cycle", fmt::format("{}, and {:.0f}% run", cycle.number, 100 * maelstrom_level(tx))},
      {"Time to be bought",
       to_buy > Duration(0)
           ? fmt::format("Up to {}, by finding Tristan or topping the Tower", in_words(to_buy))
           : "None"},
      {"Your marks", standing_in_words(tx, agent.id)}};
  if (cycle.number > 1) reply.offer("The chronicle", ShowChronicle{});
  if (passenger_of(tx, agent.id).may_be_reborn) reply.offer(rebirth_action());
  return reply.with(ClockData{cycle.number, maelstrom_level(tx), omen ? omen->id : CardId(),
                              std::chrono::ceil<std::chrono::seconds>(left).count()});
}

void reckon_cycle(Transaction& tx, society::Reckoning& reckoning) {
  reckoning.cycle = present_cycle(tx).number;
  reckoning.maelstrom = maelstrom_level(tx);
  if (const auto* omen = present_omen(tx))
    reckoning.reply.say("{}", warning_of(tx, *omen)).offer("The Maelstrom", ShowMaelstrom{});
}

void list_famous_groves(Transaction& tx, ListingTreks& treks) {
  for (const Legacy* legacy : living_legacies(tx, Calling::builder)) {
    if (const auto grove = builder_of(tx, legacy->agent).grove)
      treks.places.push_back({grove_name(tx, legacy->agent), *grove});
  }
}

}  // namespace

std::vector<const Legacy*> living_legacies(Transaction& tx, Calling calling) {
  std::vector<const Legacy*> living;
  if (const auto* annal = tx.find<Annal>(std::to_string(present_cycle(tx).number - 1))) {
    for (const auto& legacy : annal->legacies) {
      if (legacy.calling == calling) living.push_back(&legacy);
    }
  }
  return living;
}

std::string tale_of(Transaction& tx, const Legacy& legacy) {
  const std::string& name = name_of(tx, legacy.agent);
  switch (legacy.calling) {
    case Calling::adventurer:
      if (const auto* legend = tx.cards().find<LegendCard>(legacy.subject))
        return fmt::format("{} found Tristan{}{}.", name, legend->found.empty() ? "" : " ",
                           legend->found);
      return fmt::format(
          fmt::runtime(legacy.subject.empty() ? "{} was on Tristan's trail when the weather came."
                                              : "{} climbed the Tower to the end, and came down."),
          name);
    case Calling::explorer: {
      const std::string place = tx.emit(NamingLegacy{legacy}).name;
      return place.empty() ? "" : fmt::format("{} wrote it down, and {} came of it.", name, place);
    }
    case Calling::builder:
      return fmt::format("{} stood through the storm, and lost not a slate.",
                         grove_name(tx, legacy.agent));
    case Calling::fighter:
      return fmt::format("{} felled {}, and came back a hero.", name,
                         a(creature_card(tx.cards(), CardId(legacy.subject))));
  }
  return {};
}

void add_chronicle(Rulebook& rulebook) {
  rulebook.add_record<Annal>();
  rulebook.add_verb(
      {.help = "How near the turning is, what it takes, and the marks you will leave.",
       .aliases = {"cycle"}},
      show_maelstrom);
  rulebook.add_verb({.help = "A past cycle: its legend, and who left their mark."}, show_chronicle);
  rulebook.listen(reckon_cycle);
  rulebook.listen(list_famous_groves);
}

}  // namespace labyrinth::turning
