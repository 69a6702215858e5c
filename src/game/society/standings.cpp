#include "game/society/standings.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "game/agents/character.hpp"
#include "game/society/company.hpp"
#include "game/society/repute.hpp"
#include "game/society/titles.hpp"

namespace labyrinth::society {
namespace {

/// So that a side cannot win by numbers alone, and so that adding it up is bounded.
constexpr size_t members_counted = 25;
constexpr int renown_of_a_title = 5;

struct ChartOfBars {
  std::string title;
  std::vector<ChartBar> bars;
};
LABYRINTH_FIELDS(ChartOfBars, title, bars)

struct ChartData {
  ChartOfBars chart;
};
LABYRINTH_FIELDS(ChartData, chart)

struct StandingsData {
  int renown = 0;
  std::vector<ChartBar> teams;
  std::vector<ChartBar> planets;
};
LABYRINTH_FIELDS(StandingsData, renown, teams, planets)

void review_standing(Transaction& tx, Reviewing& reviewing) {
  const AgentId& id = reviewing.agent.id;
  const auto& character = tx.get<Character>(id);
  const auto& nature = tx.get<Nature>(id);
  const int before = renown_of(tx, id);
  const int renown = character.karma + static_cast<int>(character.lore.size()) +
                     renown_of_a_title * static_cast<int>(count_titles(tx, id));
  tx.put(Standing{id, character.karma, renown, nature.team, nature.planet});
  if (renown != before) tx.emit(RenownChanged{id});
}

template <class Side>
std::vector<ChartBar> rank_sides(Transaction& tx, Side own, const std::string& color) {
  std::vector<ChartBar> bars;
  for (size_t at = 0; at < type_of<Side>.choices.size(); ++at) {
    const auto side = static_cast<Side>(at);
    ChartBar& bar = bars.emplace_back(name_of(side), 0, color, side == own);
    for (const auto* member : tx.query(Standing::by_side, bar.label, {.limit = members_counted}))
      bar.value += member->renown;
  }
  std::ranges::stable_sort(bars, std::greater{}, &ChartBar::value);
  return bars;
}

Reply show_standings(Transaction& tx, const Agent& agent, const ShowStandings& /*args*/) {
  tx.emit(Reviewing{agent});
  const auto& nature = tx.get<Nature>(agent.id);
  const StandingsData data{renown_of(tx, agent.id), rank_sides(tx, nature.team, "#b97ce0"),
                           rank_sides(tx, nature.planet, "#4fb8c4")};
  Reply reply{
      .title = "Standings",
      .fields = {{"Teams", bars_in_words(data.teams)}, {"Planets", bars_in_words(data.planets)}}};
  reply.say(
      "You bring {} renown to the {} and to {}: your karma, 1 for each thing that you have learned "
      "and {} for each title. A side counts its best {}.",
      data.renown, name_of(nature.team), name_of(nature.planet), renown_of_a_title,
      members_counted);
  auto bars = data.teams;
  bars.insert(bars.end(), data.planets.begin(), data.planets.end());
  add_chart(reply, "Renown", std::move(bars));
  return reply.offer({"Guilds", "guild"}).with(data);
}

}  // namespace

void Standing::list_in(Listings& listings) const {
  listings.add(best_karma, {}, greatest_first(karma));
  listings.add(worst_karma, {}, greatest_first(-karma));
  listings.add(by_side, name_of(team), greatest_first(renown));
  listings.add(by_side, name_of(planet), greatest_first(renown));
}

void add_chart(Reply& reply, std::string title, std::vector<ChartBar> bars) {
  reply.picture = "chart";
  reply.with(ChartData{{std::move(title), std::move(bars)}});
}

std::string bars_in_words(std::span<const ChartBar> bars) {
  std::vector<std::string> entries;
  for (const auto& bar : bars) entries.push_back(fmt::format("{}: {}", bar.label, bar.value));
  return join(entries, ", ");
}

int renown_of(Transaction& tx, const AgentId& agent) {
  const auto* standing = tx.find<Standing>(agent);
  return standing ? standing->renown : 0;
}

void add_standings(Rulebook& rulebook) {
  rulebook.add_record<Standing>();
  rulebook.add_verb({.help = "How the teams and the planets stand."}, show_standings);
  rulebook.listen(review_standing);
}

}  // namespace labyrinth::society
