#include <algorithm>

#include "base/lists.hpp"
#include "game/wilds/settlement.hpp"

namespace labyrinth {
namespace {

constexpr int foraged_daily = 3;
constexpr int goods_for_building = 90;
constexpr int most_goods = 300;
constexpr int days_of_weather = 8;
constexpr int most_grudge = 12;

void note_news(Settlement& settlement, std::string news) {
  constexpr size_t most_news = 3;
  std::erase(settlement.news, news);
  settlement.news.push_back(std::move(news));
  keep_last(settlement.news, most_news);
}

void work_and_eat(Transaction& tx, Settlement& settlement) {
  const auto spell =
      fmt::format("weather/{}/{}", settlement.id.text, settlement.day / days_of_weather);
  Dice sky = tx.fixed_dice(spell);
  const int weather = sky.chance(12) ? 35 : sky.between(90, 135);
  if (weather < 50 && settlement.day % days_of_weather == 0)
    note_news(settlement, "Blight has got into the crops.");
  settlement.food += settlement.harvest() * weather / 100 - settlement.people;
  settlement.hungry_days = settlement.food < 0 ? settlement.hungry_days + 1 : 0;
  settlement.food = std::clamp(settlement.food, 0, 10 + 5 * settlement.people);
  settlement.goods =
      std::min(most_goods, settlement.goods + settlement.crafters() + (settlement.people > 0));
}

/// The short of food buy it if they can, and take it if they cannot.
void deal_with(Settlement& own, Neighbour& tie, Settlement& other, Dice& dice) {
  const bool is_short = own.food < own.people;
  const int spare = tie.is_feuding() ? 0 : std::max(0, other.food - 2 * other.people);
  const int bought = is_short ? std::min({spare, own.goods, 2 * own.people}) : 0;
  const bool was_feuding = tie.is_feuding();
  if (bought > 0) {
    own.food += bought;
    other.food -= bought;
    own.goods -= bought;
    other.goods = std::min(most_goods, other.goods + bought);
    tie.grudge = std::max(0, tie.grudge - 1);
    note_news(own, fmt::format("A cart of food has come from {}.", other.name));
    note_news(other, fmt::format("{} has been buying food here.", own.name));
  } else if (own.hungry_days > 0 && other.food > 0 && dice.chance(50)) {
    const int taken = std::min(other.food, own.people);
    own.food += taken;
    other.food -= taken;
    tie.grudge = std::min(most_grudge, tie.grudge + 4);
    note_news(own,
              fmt::format("Some of the young ones went to {} by night, and came back with sacks.",
                          other.name));
    note_news(other, fmt::format("The barn has been robbed. The tracks lead to {}.", own.name));
  } else if (!is_short && other.food >= other.people && dice.chance(30)) {
    tie.grudge = std::max(0, tie.grudge - 1);
  }
  std::ranges::find(other.neighbours, own.id, &Neighbour::id)->grudge = tie.grudge;
  if (was_feuding == tie.is_feuding()) return;
  for (auto [here, there] : {std::pair{&own, &other}, std::pair{&other, &own}}) {
    note_news(*here, was_feuding
                         ? fmt::format("The feud with {} has ended in a wedding.", there->name)
                         : fmt::format("There is a feud with {}.", there->name));
  }
}

void abandon_a_house(Settlement& settlement) {
  for (auto plot = settlement.plots.rbegin(); plot != settlement.plots.rend(); ++plot) {
    const int room_without = (settlement.has.beds - plot->gives.beds) * Settlement::people_per_bed;
    if (plot->state != PlotState::standing || plot->gives.beds == 0 ||
        room_without < settlement.people)
      continue;
    plot->state = PlotState::ruined;
    settlement.has.add(plot->gives, -1);
    return note_news(settlement, "An empty house has lost its roof.");
  }
}

void come_and_go(Settlement& settlement, Dice& dice) {
  const bool is_crowded = settlement.people > settlement.room();
  if (settlement.people > 0 && (settlement.hungry_days >= 2 || is_crowded)) {
    --settlement.people;
    note_news(settlement, is_crowded ? "Someone has left for want of a bed."
                                     : "Someone has left for want of food.");
    if (!is_crowded) abandon_a_house(settlement);
    return;
  }
  const bool is_inviting = settlement.people == 0 ? settlement.has.crops > 0
                                                  : settlement.harvest() > settlement.people &&
                                                        settlement.food >= settlement.people;
  const bool in_feud = std::ranges::any_of(settlement.neighbours, &Neighbour::is_feuding);
  if (is_inviting && settlement.people < settlement.room() && dice.chance(in_feud ? 15 : 60)) {
    ++settlement.people;
    note_news(settlement, "A settler has come up the road with a handcart, and stayed.");
  }
}

}  // namespace

int Settlement::harvest() const {
  constexpr int crops_per_meal = 4;
  const int tools = 100 + 10 * std::min(has.benches, 5);
  const int tended = std::min(has.crops, farmers() * crops_per_farmer);
  return std::min(people, foraged_daily) + tended * fertility / 100 * tools / 100 / crops_per_meal;
}

std::vector<Lack> lacks_of(const Settlement& settlement) {
  std::vector<Lack> lacks;
  const bool is_deserted = settlement.people == 0;
  if (is_deserted ? settlement.has.crops == 0 : settlement.harvest() <= settlement.people + 1)
    lacks.push_back(Lack::farm);
  if (settlement.people >= settlement.room()) lacks.push_back(Lack::house);
  if (settlement.idle() >= Settlement::people_per_bench) lacks.push_back(Lack::workshop);
  return lacks;
}

void live_a_day(Transaction& tx, Settlement& settlement) {
  Dice dice = tx.fixed_dice(fmt::format("day/{}/{}", settlement.id.text, ++settlement.day));
  work_and_eat(tx, settlement);
  if (!settlement.neighbours.empty() && settlement.people > 0) {
    Neighbour& tie = dice.pick(settlement.neighbours);
    // Most days nothing passes between them, and the neighbour need not be read.
    const auto* other = settlement.food < settlement.people || tie.grudge > 0
                            ? tx.find<Settlement>(tie.id)
                            : nullptr;
    if (other) deal_with(settlement, tie, tx.edit(*other), dice);
  }
  come_and_go(settlement, dice);
  const auto lacks = lacks_of(settlement);
  if (settlement.goods >= goods_for_building && settlement.people > 0 && !lacks.empty() &&
      plan_building(tx.cards(), settlement, lacks.front(), dice)) {
    settlement.goods -= goods_for_building;
    note_news(settlement,
              fmt::format("Everyone turned out to raise a new {}.", name_of_choice(lacks.front())));
  }
}

}  // namespace labyrinth
