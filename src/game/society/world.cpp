#include "game/society/world.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "game/agents/introducing.hpp"
#include "game/society/repute.hpp"
#include "game/society/standings.hpp"

namespace labyrinth::society {
namespace {

/// Its id is `alpha`, `earth` or `mars`.
struct PlanetCard : Card {
  static constexpr std::string_view kind = "planet", folder = "planets";
};
LABYRINTH_FIELDS_AFTER(PlanetCard, Card)

struct ShowWorld {
  static constexpr std::string_view verb = "world";
};
LABYRINTH_NO_FIELDS(ShowWorld)

struct WorldData {
  std::string planet;
  int cycle = 1;
  double maelstrom = 0;
};
LABYRINTH_FIELDS(WorldData, planet, cycle, maelstrom)

/// Everyone while they fit on a chart; else the best, the worst and the reader.
std::vector<ChartBar> karma_bars(Transaction& tx, const AgentId& reader) {
  constexpr size_t best_shown = 16;
  constexpr size_t most_shown = 23;
  auto shown = tx.query(Standing::best_karma, {}, {.limit = best_shown});
  // Far enough up from the bottom to get past those who are among the best too.
  for (const auto* worst : tx.query(Standing::worst_karma, {}, {.limit = most_shown})) {
    if (shown.size() < most_shown) add_once(shown, worst);
  }
  add_once(shown, &tx.get<Standing>(reader));
  std::vector<ChartBar> bars;
  bars.reserve(shown.size());
  for (const auto* each : shown) {
    bars.push_back(
        {name_of(tx, each->id), each->karma, tx.get<Nature>(each->id).color, each->id == reader});
  }
  std::ranges::sort(bars, [](const ChartBar& one, const ChartBar& other) {
    return std::tie(other.value, one.label) < std::tie(one.value, other.label);
  });
  return bars;
}

Reply show_world(Transaction& tx, const Agent& agent, const ShowWorld& /*args*/) {
  tx.emit(Reviewing{agent});
  const Planet planet = tx.get<Nature>(agent.id).planet;
  Reply reply{.title = "The world, as seen from " + name_of(planet)};
  if (const auto* card = tx.cards().find<PlanetCard>(name_of_choice(planet)))
    reply.text.push_back(card->description);
  const Reckoning reckoning = tx.emit(Reckoning{agent, reply});
  auto bars = karma_bars(tx, agent.id);
  reply.then({.fields = {{"Planet", name_of(planet)},
                         {"Cycle", std::to_string(reckoning.cycle)},
                         {"Karma", bars_in_words(bars)}}});
  add_chart(reply, "Karma", std::move(bars));
  return reply.offer("Teams and planets", ShowStandings{})
      .with(WorldData{name_of(planet), reckoning.cycle, reckoning.maelstrom});
}

void offer_world(Transaction& tx, Introducing& introducing) {
  if (introducing.agent.id == tx.sender()) introducing.reply.offer("The world", ShowWorld{});
}

}  // namespace

void add_world(Rulebook& rulebook) {
  rulebook.vocabulary.add_kind<PlanetCard>();
  rulebook.add_verb({.help = "Your planet, the cycle, and a chart of everyone's karma."},
                    show_world);
  rulebook.listen(offer_world);
}

}  // namespace labyrinth::society
