#include "game/doors/passage.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/agents/breath.hpp"
#include "game/agents/looking.hpp"
#include "game/doors/opening.hpp"

namespace labyrinth {
namespace {

/// The most doors that one command passes.
constexpr size_t longest_errand = 24;

Error shut_passage(const Door& door) {
  const std::string& refusal = door.exit ? door.exit->refusal : door.seam->refusal;
  return {"door_shut",
          refusal.empty() ? "That way is shut to you, for now. Try another." : refusal};
}

/// Gives whether the door now leads somewhere. If not, the agent has been put elsewhere.
Result<bool> open_unknown_door(Transaction& tx, Agent& agent, const DoorEnd& end) {
  const Opened opened = open_door(tx, tx.get<Chart>(agent.id), end);
  if (opened == Opened::shut && !Atlas(tx, agent.id).find(agent.venue)) {
    return fail("door_shut",
                "This place is not in your present shuffle, so its doors stay shut. You can always "
                "go Home.");
  }
  if (opened == Opened::shut) {
    return fail(
        "door_shut",
        "The door will not open. Whatever belongs behind it has not arrived yet; try another.");
  }
  if (auto breath = spend_breath(tx, agent.id); !breath) return std::unexpected(breath.error());
  if (opened == Opened::fixed) return true;
  tx.tell(agent.id, Reply{}.say("The door opens, hesitates, and puts you somewhere familiar. It "
                                "may do better next time."));
  arrive(tx, agent, *default_venue(tx.cards()), {});
  return false;
}

/// So that `explore` does not walk for ever into a venue that sends the agent straight out again.
void note_welcome(Transaction& tx, const Agent& agent, const CardId& from, const CardId& to) {
  const auto& chart = tx.get<Chart>(agent.id);
  if (agent.venue == to) {
    if (contains(chart.barred, to)) std::erase(tx.edit(chart).barred, to);
  } else if (agent.alive) {
    add_once(tx.edit(chart).barred, to);
    keep_a_door(tx, tx.edit(chart), from);
  }
}

}  // namespace

void pass_known_door(Transaction& tx, Agent& agent, const Door& door, bool described) {
  if (described && door.exit && !door.exit->text.empty())
    tx.tell(agent.id, {.text = {door.exit->text}});
  const Arrival arrival{.way = Way::door, .door = door.far_door, .described = described};
  if (const auto* venue = tx.cards().find<VenueCard>(door.to))
    return arrive(tx, agent, *venue, arrival);
  // A room whose deck is away keeps its id, and so its place among the doors.
  VenueCard forgotten{{.id = door.to, .name = venue_card(tx.cards(), door.to).name}};
  forgotten.personal = tx.find<Place>(door.to) == nullptr;
  arrive(tx, agent, forgotten, arrival);
}

Result<> pass_door(Transaction& tx, Agent& agent, size_t number, bool described) {
  const auto& chart = tx.get<Chart>(agent.id);
  const CardId from = agent.venue;
  const PlaceId place = agent.place;
  Door door = doors_of(tx.cards(), chart, from).at(number);
  if (!Atlas(tx, agent.id).is_open(from, door)) return std::unexpected(shut_passage(door));
  if (!door.to) {
    const auto rooms_before = chart.rooms.size() + !chart.rooms.contains(from);
    const auto leads_on = open_unknown_door(tx, agent, *door.own_end);
    if (!leads_on) return std::unexpected(leads_on.error());
    if (!*leads_on) return {};
    door = doors_of(tx.cards(), chart, from).at(number);
    tx.tell(agent.id, {.text = {chart.rooms.size() == rooms_before
                                    ? "The door opens on somewhere you know. A short cut, then."
                                    : "The door makes up its mind, and opens."}});
  }
  pass_known_door(tx, agent, door, described);
  note_welcome(tx, agent, from, door.to);
  tx.emit(PassedDoor{agent, place, door, described});
  return {};
}

Reply follow_route(Transaction& tx, Agent& agent, const Route& route) {
  const auto& chart = tx.get<Chart>(agent.id);
  std::vector<std::string> passed;
  for (const size_t& number : route) {
    const CardId to = doors_of(tx.cards(), chart, agent.venue).at(number).to;
    const bool stops = &number == &route.back() || !has_seen(tx.cards(), chart, to) ||
                       passed.size() + 1 == longest_errand;
    if (const auto done = pass_door(tx, agent, number, stops); !done) {
      if (passed.empty() || done.error().code != "door_shut") return refuse(done.error());
      // Something on the way has changed the door's mind. The walk is kept, or it would be retried.
      tx.tell(agent.id, describe_venue(tx, agent).say("{}", done.error().message));
      passed.pop_back();
      break;
    }
    if (stops || agent.venue != to) break;
    if (hindrance(tx, agent, Effort::travel)) {
      // Something here wants an answer, and the venue should be seen before it.
      Reply interruption = tx.take_aftermath();
      tx.tell(agent.id, describe_venue(tx, agent).then(std::move(interruption)));
      break;
    }
    passed.push_back(venue_card(tx.cards(), to).name);
  }
  return passed.empty() ? Reply{}
                        : Reply{}.say("You make your way through {}.", join_prose(passed));
}

void leap_to(Transaction& tx, Agent& agent, const VenueCard& venue, Way way) {
  tx.open<Chart>(agent.id).memory = {};
  arrive(tx, agent, venue, {.way = way});
}

}  // namespace labyrinth
