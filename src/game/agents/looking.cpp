#include "game/agents/looking.hpp"

#include "base/text.hpp"
#include "game/agents/life.hpp"
#include "game/agents/next_steps.hpp"
#include "game/places/perception.hpp"

namespace labyrinth {
namespace {

struct ExaminedData {
  Nullable<CardId> block;
};
LABYRINTH_FIELDS(ExaminedData, block)

struct AgentHere {
  AgentId id;
  std::string name;
  bool alive = true;
};
LABYRINTH_FIELDS(AgentHere, id, name, alive)

struct VenueData {
  CardId venue;
  Cell position;
  std::vector<AgentHere> agents;
};
LABYRINTH_FIELDS(VenueData, venue, position, agents)

void name_company(Reply& reply, std::vector<std::string> names, std::string_view doing) {
  constexpr size_t most_named = 6;
  if (names.empty()) return;
  if (names.size() > most_named) {
    names.resize(most_named - 1);
    names.emplace_back("others");
  }
  reply.say("{} {} {}.", join_prose(names), names.size() == 1 ? "is" : "are", doing);
}

void describe_company(Transaction& tx, const Agent& agent, Reply& reply) {
  VenueData data{agent.venue, agent.position};
  std::vector<std::string> awake;
  std::vector<std::string> dozing;
  for (const auto* other : agents_in(tx, agent.place)) {
    data.agents.push_back({other->id, name_of(tx, other->id), other->alive});
    if (other->id != agent.id)
      (is_awake(tx, *other) ? awake : dozing).push_back(data.agents.back().name);
  }
  name_company(reply, std::move(awake), "here");
  name_company(reply, std::move(dozing), "dozing nearby");
  reply.with(data);
}

/// Whoever asks gets more than a glance at who is here.
Reply look_around(Transaction& tx, const Agent& agent) {
  agents_in(tx, agent.place);
  return describe_venue(tx, agent);
}

Reply show_venue(Transaction& tx, const Agent& agent, const ShowVenue& /*args*/) {
  return look_around(tx, agent);
}

Reply examine(Transaction& tx, const Agent& agent, const Examine& args) {
  const auto within_reach = [](int offset) { return std::clamp(offset, -1000, 1000); };
  const Cell cell{agent.position.x + within_reach(args.x), agent.position.y + within_reach(args.y),
                  agent.position.z + within_reach(args.z.value_or(0))};
  const auto& place = tx.get<Place>(agent.place);
  const Voxels& voxels = voxels_of(tx, place.id);
  if (!in_sight(tx, place.id, agent.position).get(cell.point()))
    return refuse("not_here", "You cannot see there from where you stand.");

  Reply reply;
  if (const uint8_t index = voxels.at(cell)) {
    const auto& entry = place.palette[index];
    const BlockCard& block = block_card(tx.cards(), entry.block, entry.shape);
    reply.say("{}.{}{}", capitalize(block.name), block.description.empty() ? "" : " ",
              block.description);
    reply.with(ExaminedData{entry.block});
  } else {
    reply.with(ExaminedData{});
  }
  tx.emit(Examining{agent, cell, reply});
  if (reply.text.empty()) reply.say("Only air.");
  return reply;
}

Reply look(Transaction& tx, const Agent& agent, const Look& args) {
  if (args.thing) {
    auto thing = trim(*args.thing);
    if (fold(thing).starts_with("at ")) thing = trim(thing.substr(3));
    auto looked = tx.emit(LookingAt{agent, thing});
    if (looked.answer) return std::move(*looked.answer);
    return refuse("not_here", "You see no \"{}\" here.{}", thing,
                  did_you_mean(thing, looked.names));
  }
  Reply reply = look_around(tx, agent);
  if (!agent.alive)
    reply.say("You are dead. A new life begins in {}.", in_words(time_to_rebirth(tx, agent)));
  return reply.then(tx.emit(Prompting{agent}).prompt.value_or(Reply{}));
}

}  // namespace

Reply describe_venue(Transaction& tx, const Agent& agent) {
  const VenueCard& venue = venue_card(tx.cards(), agent.venue);
  Reply reply{.title = venue.name, .image = unless_empty(venue.image), .picture = "view"};
  for (const auto paragraph : split(venue.description, '\n')) {
    if (!trim(paragraph).empty()) reply.text.emplace_back(trim(paragraph));
  }
  tx.glance([&] { describe_company(tx, agent, reply); });
  tx.emit(Describing{agent, reply});
  return reply;
}

void add_looking(Rulebook& rulebook) {
  rulebook.add_verb({.help = "Look around, or at a prop or a person. Shows an open scene again.",
                     .aliases = {"l"},
                     .completes = {"prop"}},
                    look);
  rulebook.add_verb({.help = "Describe this venue: its doors, its props and who is here."},
                    show_venue);
  rulebook.add_verb(
      {.help = "Look closely at a cell, by its offsets from your feet; Z is up.", .aliases = {"x"}},
      examine);
}

}  // namespace labyrinth
