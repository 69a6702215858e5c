#include "game/wilds/folk.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "game/agents/looking.hpp"
#include "game/props/handling.hpp"
#include "game/towns/presence.hpp"
#include "game/wilds/advice.hpp"
#include "game/wilds/building_verbs.hpp"

namespace labyrinth {
namespace {

/// From the crossroads: along the verges, clear of every plot and of the middle of the street.
constexpr std::array<Point, 8> loitering_spots{
    {{-2, 2}, {4, -2}, {-7, -2}, {2, 8}, {-2, -11}, {11, 2}, {-14, 2}, {2, -6}}};

struct SettlementSummary {
  std::string name;
  int day = 0;
  int people = 0;
  int room = 0;
  int food = 0;
  int harvest = 0;
  int goods = 0;
  int idle = 0;
  std::vector<Lack> needs;
  std::vector<std::string> feuds;
};
LABYRINTH_FIELDS(SettlementSummary, name, day, people, room, food, harvest, goods, idle, needs,
                 feuds)

struct SettlementData {
  SettlementSummary settlement;
};
LABYRINTH_FIELDS(SettlementData, settlement)

std::vector<std::string> neighbours_named(const Settlement& settlement, bool feuding) {
  std::vector<std::string> names;
  for (const auto& tie : settlement.neighbours) {
    if (tie.is_feuding() == feuding) names.push_back(tie.name);
  }
  return names;
}

/// What is on people's minds, the most pressing first. Never empty.
std::vector<std::string> concerns_of(const Settlement& settlement) {
  std::vector<std::string> concerns;
  for (const Lack lack : lacks_of(settlement)) {
    if (lack == Lack::farm) {
      concerns.emplace_back(
          settlement.hungry_days > 0
              ? "We are hungry, and people are leaving. We need a farm: crops, under open sky."
              : "We eat all that we grow. Before anyone else can settle, we need another farm.");
    } else if (lack == Lack::house) {
      concerns.emplace_back(
          "Every bed is taken, and I have my sister's feet in mine. We need a house: beds, with a "
          "roof over them.");
    } else {
      concerns.push_back(
          fmt::format("There are {} of us with nothing to do but watch the road. We need a "
                      "workshop: a bench, under a roof.",
                      settlement.idle()));
    }
  }
  for (const auto& name : neighbours_named(settlement, true))
    concerns.push_back(
        fmt::format("We do not speak to {}. It began over food, and it will not end until both of "
                    "us have enough.",
                    name));
  if (concerns.empty())
    concerns.emplace_back("We want for nothing just now. It makes my mother very uneasy.");
  return concerns;
}

void hand_over_gifts(Transaction& tx, const Agent& agent, Reply& reply) {
  for (const auto* card : tx.cards().listed<PropCard>("tag:wilds-gift")) {
    if (!agent.alive || carried_of_card(tx, agent.id, card->id) ||
        !check_room_for(tx, agent.id, *card))
      continue;
    if (give_prop(tx, agent, *card))
      reply.say("“You look like someone who builds things. Take this; we have another.”");
  }
}

Reply villager_speaks(Transaction& tx, const Agent& agent, const Settlement& settlement,
                      const Villager& villager) {
  auto talk = concerns_of(settlement);
  talk.insert(talk.end(), settlement.news.rbegin(), settlement.news.rend());
  Reply reply{.title = villager.name};
  reply.say("{} of {} says, “{}”", villager.name, settlement.name,
            talk[villager.number % talk.size()]);
  hand_over_gifts(tx, agent, reply);
  offer_wanted_builds(tx, agent, reply);
  return reply;
}

void look_at_villager(Transaction& tx, LookingAt& looking) {
  if (looking.answer || !is_in_wilds(tx, looking.agent)) return;
  const Point here = tx.get<Region>(looking.agent.place).at;
  // The agent's own region first, as names recur from one settlement to the next.
  for (const int at : {4, 0, 1, 2, 3, 5, 6, 7, 8}) {
    const auto* settlement =
        tx.find<Settlement>(region_id(tx, here + Point{at % 3 - 1, at / 3 - 1}));
    if (!settlement) continue;
    for (const auto& villager : villagers_of(tx, *settlement)) {
      if (fold(villager.name) != fold(looking.thing)) {
        if (settlement->id == looking.agent.place) looking.names.push_back(villager.name);
        continue;
      }
      looking.answer = settlement->id == looking.agent.place
                           ? villager_speaks(tx, looking.agent, *settlement, villager)
                           : Reply{}.say("{} waves, but is too far off to hear.", villager.name);
      return;
    }
  }
}

Reply ask_settlement(Transaction& tx, const Agent& agent, const AskSettlement& /*args*/) {
  const auto* found = is_in_wilds(tx, agent) ? tx.find<Settlement>(agent.place) : nullptr;
  if (!found)
    return refuse(
        "not_here",
        "You are not in a settlement. Explore the Wilds, and the roads will bring you to one.");
  const Settlement& settlement = *found;
  Reply reply{.title = settlement.name, .text = {settlement_in_words(settlement)}};
  const auto villagers = villagers_of(tx, settlement);
  const auto concerns = concerns_of(settlement);
  for (size_t at = 0; at < std::min(villagers.size(), concerns.size()); ++at)
    reply.say("{} says, “{}”", villagers[at].name, concerns[at]);
  if (!villagers.empty()) hand_over_gifts(tx, agent, reply);

  reply.fields = {
      {"People", fmt::format("{}, with beds for {}", settlement.people, settlement.room())},
      {"Food",
       fmt::format("{} meals a day, and {} in store", settlement.harvest(), settlement.food)},
      {"Work", fmt::format("{} in the fields, {} at the bench, {} idle", settlement.farmers(),
                           settlement.crafters(), settlement.idle())}};
  if (const auto friends = neighbours_named(settlement, false); !friends.empty())
    reply.fields.push_back({"Trades with", join_prose(friends)});
  if (!settlement.news.empty()) reply.fields.push_back({"Lately", join(settlement.news, " ")});
  offer_wanted_builds(tx, agent, reply);
  return reply.with(
      SettlementData{{settlement.name, settlement.day, settlement.people, settlement.room(),
                      settlement.food, settlement.harvest(), settlement.goods, settlement.idle(),
                      lacks_of(settlement), neighbours_named(settlement, true)}});
}

bool sender_is_in_settlement(Transaction& tx) {
  return sender_is_in_wilds(tx) && tx.find<Settlement>(tx.get<Agent>(tx.sender()).place);
}

Reply talk_to_villager(Transaction& tx, const Talk& args) {
  const auto& agent = tx.get<Agent>(tx.sender());
  if (!args.person) return ask_settlement(tx, agent, {});
  const auto name = trim(*args.person);
  LookingAt looking{agent, fold(name).starts_with("to ") ? name.substr(3) : name};
  look_at_villager(tx, looking);
  if (looking.answer) return std::move(*looking.answer);
  return refuse("unknown_person", "Nobody of that name lives here.{}",
                did_you_mean(looking.thing, looking.names))
      .offer("Ask what they need", AskSettlement{});
}

}  // namespace

std::vector<Villager> villagers_of(Transaction& tx, const Settlement& settlement) {
  constexpr std::array coats{"#d98a5f", "#7fa8d9", "#c9b458", "#a98bd0", "#78b892", "#d97f9c"};
  auto names = biome_card(tx.cards(), settlement.biome).folk;
  if (names.empty()) names = {"A settler"};
  Dice dice = tx.fixed_dice("folk/" + settlement.id.text);
  dice.shuffle(names);
  const Point centre = tx.get<Region>(settlement.id).site.centre.point();
  const size_t out = std::min(
      {names.size(), loitering_spots.size(), static_cast<size_t>(settlement.people + 1) / 2});
  std::vector<Villager> villagers;
  villagers.reserve(out);
  for (size_t at = 0; at < out; ++at)
    villagers.push_back({names[at], dice.pick(coats), centre + loitering_spots.at(at), at});
  return villagers;
}

std::optional<Reply> greet_villager_at(Transaction& tx, const Agent& agent, Point point) {
  const auto* settlement = tx.find<Settlement>(agent.place);
  if (!settlement) return std::nullopt;
  for (const auto& villager : villagers_of(tx, *settlement)) {
    if (villager.point == point) return villager_speaks(tx, agent, *settlement, villager);
  }
  return std::nullopt;
}

std::string settlement_in_words(const Settlement& settlement) {
  if (settlement.people == 0)
    return fmt::format(
        "Nobody lives in {} now. With a roof, a bed and something growing, somebody might.",
        settlement.name);
  const char* size = settlement.people < 10   ? "a hamlet"
                     : settlement.people < 40 ? "a village"
                                              : "a town";
  const char* mood = settlement.hungry_days > 0
                         ? "No smoke comes from the bakehouse, and the dogs look thoughtful."
                     : !neighbours_named(settlement, true).empty()
                         ? "There is a lookout on the road, with a saucepan to bang."
                     : settlement.people >= settlement.room()
                         ? "There is washing on every line and a face at every window."
                         : "Somebody is airing a spare room, in hope.";
  return fmt::format("{} is {} of {} {}. {}", settlement.name, size, settlement.people,
                     settlement.people == 1 ? "person" : "people", mood);
}

void add_folk(Rulebook& rulebook) {
  rulebook.add_verb({.help = "Ask the people of this settlement how they are, and what they need.",
                     .aliases = {"village"}},
                    ask_settlement);
  rulebook.listen(look_at_villager);
  rulebook.take_over(sender_is_in_settlement, talk_to_villager);
}

}  // namespace labyrinth
