#include "game/quests/dealing.hpp"

#include <algorithm>

#include "base/lists.hpp"

namespace labyrinth::searching {
namespace {

std::vector<CardId> living_locals(Transaction& tx, const Search& search) {
  std::vector<CardId> living;
  for (const auto& home : county_of(tx).homes) {
    for (const auto& local : home.locals) {
      if (!contains(search.slain, local) && tx.cards().find<LocalCard>(local))
        living.push_back(local);
    }
  }
  return living;
}

template <class Field, class Wanted>
bool is_dealt_already(const Search& search, Field Task::* field, const Wanted& wanted) {
  return std::ranges::count(search.chain, wanted, field) +
             std::ranges::count(search.sides, wanted, field) >
         0;
}

/// What the account has not done, what suits the giver, and a change from the last.
double appeal_of(Transaction& tx, const Search& search, const LocalCard& giver,
                 const ErrandCard& card) {
  const auto is_ahead = [&](const Task& task) { return task.card == card.id; };
  if (std::ranges::any_of(std::span(search.chain).subspan(search.link), is_ahead) ||
      std::ranges::any_of(search.sides, is_ahead) || !card.content.story ||
      (!card.factions.empty() && !contains(card.factions, giver.faction)) ||
      !tx.holds(card.when, search.id)) {
    return 0;
  }
  const auto* last =
      search.chain.empty() ? nullptr : tx.cards().find<ErrandCard>(search.chain.back().card);
  return (card.factions.empty() ? 1 : 3) * (last && last->type == card.type ? 0.1 : 1) /
         (1 + 20 * times_done(tx, search.id, card.id));
}

}  // namespace

Result<> SearchRules::validate() const {
  if (fewest_clues < 1 || most_clues < fewest_clues || most_clues > 20)
    return fail("bad_rule", "fewest_clues and most_clues are from 1 to 20, in that order");
  return {};
}

std::optional<Task> deal_task(Transaction& tx, const Search& search, const CardId& giver) {
  const County& county = county_of(tx);
  const LocalCard& local = local_card(tx.cards(), giver);
  const auto& cards = tx.cards().all<ErrandCard>();
  std::vector<double> weights;
  weights.reserve(cards.size());
  for (const auto* card : cards) weights.push_back(appeal_of(tx, search, local, *card));
  auto others = living_locals(tx, search);
  std::erase_if(others,
                [&](const CardId& each) { return county.home_of(each) == county.home_of(giver); });
  Dice& dice = tx.dice(search.id);
  const auto drawn = dice.weighted(weights);
  if (!drawn || others.empty()) return std::nullopt;

  auto sites = county.sites;
  dice.shuffle(sites);
  const auto site = std::ranges::min_element(sites, {}, [&](const CountyPlace& each) {
    return is_dealt_already(search, &Task::site, each.at);
  });
  const bool is_tie_free =
      contains(others, local.tie) && !is_dealt_already(search, &Task::other, local.tie);
  return Task{cards[*drawn]->id, giver, is_tie_free ? local.tie : dice.pick(others), site->at};
}

void deal_chain(Transaction& tx, Search& search, const CardId& informant) {
  constexpr double bar_chance = 25;
  const County& county = survey_county(tx);
  const auto& rules = tx.rules<SearchRules>();
  search.chain.clear();
  search.link = 0;
  search.key.clear();
  Dice& dice = tx.dice(search.id);
  const auto length = static_cast<size_t>(dice.between(rules.fewest_clues, rules.most_clues));
  auto people = living_locals(tx, search);
  dice.shuffle(people);
  // Each clue leads to a new face in another town, unless the county is too small for that.
  for (const bool is_choosy : {true, false}) {
    for (const CardId& giver : people) {
      const Task last = search.chain.empty() ? Task{.giver = informant} : search.chain.back();
      const auto* home = county.home_of(giver);
      const bool is_stale = is_dealt_already(search, &Task::other, giver) ||
                            home == county.home_of(last.giver) ||
                            home == county.home_of(last.other);
      if (search.chain.size() == length || (is_choosy && is_stale) || giver == last.giver ||
          giver == last.other || is_dealt_already(search, &Task::giver, giver)) {
        continue;
      }
      auto task = deal_task(tx, search, giver);
      if (!task) continue;
      task->barred =
          !search.chain.empty() && (search.chain.size() + 1 == length || dice.chance(bar_chance));
      search.chain.push_back(std::move(*task));
    }
  }
}

}  // namespace labyrinth::searching
