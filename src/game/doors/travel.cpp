#include "game/doors/travel.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/agents/breath.hpp"
#include "game/agents/looking.hpp"
#include "game/agents/movement.hpp"
#include "game/doors/opening.hpp"

namespace labyrinth {
namespace {

/// The most doors that one `explore` passes.
constexpr size_t longest_errand = 24;

/// Door by door, counted from 0.
using Route = std::vector<size_t>;

void pass_known_door(Transaction& tx, Agent& agent, const Door& door, bool described) {
  if (described && door.exit && !door.exit->text.empty())
    tx.tell(agent.id, {.text = {door.exit->text}});
  // A room whose deck is away keeps its id, and so its place among the doors.
  VenueCard placeholder;
  const VenueCard* venue = tx.cards().find<VenueCard>(door.to);
  if (!venue) {
    placeholder = venue_card(tx.cards(), door.to);
    placeholder.id = door.to;
    venue = &placeholder;
  }
  arrive(tx, agent, *venue, {.way = Way::door, .door = door.far_door, .described = described});
}

Result<> pass_unknown_door(Transaction& tx, Agent& agent, size_t number, const DoorEnd& end) {
  Chart& chart = tx.open<Chart>(agent.id);
  const Opened opened = open_door(tx, chart, end);
  if (opened == Opened::shut) {
    return fail(
        "door_shut",
        "The door will not open. Whatever belongs behind it has not arrived yet; try another.");
  }
  if (auto breath = spend_breath(tx, agent.id); !breath) return breath;
  if (opened == Opened::led_astray) {
    tx.tell(agent.id, Reply{}.say("The door opens, hesitates, and puts you somewhere familiar. It "
                                  "may do better next time."));
    arrive(tx, agent, *default_venue(tx.cards()), {});
    return {};
  }
  const Door door = doors_of(tx.cards(), chart, agent.venue).at(number);
  tx.tell(agent.id, {.text = {contains(chart.visited, door.to)
                                  ? "The door opens on somewhere you know. A short cut, then."
                                  : "The door makes up its mind, and opens."}});
  pass_known_door(tx, agent, door, true);
  return {};
}

Result<> pass_door(Transaction& tx, Agent& agent, size_t number, bool described = true) {
  const Door door = doors_of(tx.cards(), tx.get<Chart>(agent.id), agent.venue).at(number);
  if (!door.to) return pass_unknown_door(tx, agent, number, *door.own_end);
  pass_known_door(tx, agent, door, described);
  return {};
}

Reply use_door(Transaction& tx, Agent& agent, const PassDoor& args) {
  const auto doors = std::ssize(doors_of(tx.cards(), tx.get<Chart>(agent.id), agent.venue));
  if (doors == 0) return refuse("no_such_door", "There are no doors here. You can always go Home.");
  if (args.number < 1 || args.number > doors)
    return refuse("no_such_door", "The doors here are numbered 1 to {}.", doors);
  const auto passed = pass_door(tx, agent, static_cast<size_t>(args.number - 1));
  return passed ? Reply{} : refuse(passed.error());
}

void bump_door(Transaction& tx, BumpedDoor& bumped) {
  auto veto = hindrance(tx, bumped.agent, Effort::travel);
  bumped.answer = veto ? refuse(std::move(*veto))
                       : use_door(tx, bumped.agent, {static_cast<int>(bumped.door) + 1});
}

Route route_to(const std::vector<Reached>& reached, size_t goal) {
  Route route;
  for (size_t at = goal; at != 0; at = reached[at].from) route.push_back(reached[at].door);
  std::ranges::reverse(route);
  return route;
}

/// To the nearest door that hides a new venue; failing that, to a venue not yet seen; failing that,
/// to a door that will at least open.
Route route_to_unknown(Transaction& tx, const Agent& agent, const Chart& chart) {
  const auto reached = reachable(tx.cards(), chart, {agent.venue});
  const Prospects prospects(tx, chart);
  const auto through_unknown_door = [&](auto opens) -> Route {
    for (size_t at = 0; at < reached.size(); ++at) {
      const auto doors = doors_of(tx.cards(), chart, reached[at].venue);
      const auto unknown = std::ranges::find(doors, CardId(), &Door::to);
      if (unknown == doors.end() || !opens(reached[at].venue)) continue;
      Route route = route_to(reached, at);
      route.push_back(static_cast<size_t>(unknown - doors.begin()));
      return route;
    }
    return {};
  };
  Route route = through_unknown_door([&](const CardId& venue) {
    return std::ranges::any_of(prospects.candidates(venue),
                               [](const Candidate& each) { return each.venue->discovery > 0; });
  });
  for (size_t at = 1; route.empty() && at < reached.size(); ++at) {
    if (!contains(chart.visited, reached[at].venue)) route = route_to(reached, at);
  }
  if (!route.empty()) return route;
  return through_unknown_door([&](const CardId& venue) {
    return !prospects.candidates(venue).empty() || !prospects.joinable(venue).empty();
  });
}

Reply explore(Transaction& tx, Agent& agent, const Explore& /*args*/) {
  const auto& chart = tx.get<Chart>(agent.id);
  const Route route = route_to_unknown(tx, agent, chart);
  if (route.empty()) {
    return Reply{}
        .say("No door that you can reach from here will open on anywhere new, for now.")
        .then(describe_venue(tx, agent));
  }
  std::vector<std::string> passed;
  for (const size_t& number : route) {
    const CardId to = doors_of(tx.cards(), chart, agent.venue).at(number).to;
    const bool stops = &number == &route.back() || !contains(chart.visited, to) ||
                       passed.size() + 1 == longest_errand;
    if (const auto done = pass_door(tx, agent, number, stops); !done) return refuse(done.error());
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

Reply go_home(Transaction& tx, Agent& agent, const GoHome& /*args*/) {
  const VenueCard& home = home_venue(tx.cards());
  const bool there_already = agent.venue == home.id;
  arrive(tx, agent, home, {.way = Way::summons});
  return Reply{.text = {there_already ? "You are Home already."
                                      : "You think of Home, and the next door you touch agrees."}};
}

}  // namespace

void add_travel(Rulebook& rulebook) {
  rulebook.add_verb(
      {.help = "Walk to the nearest unknown door and open it. Opening costs a breath.",
       .effort = Effort::travel},
      explore);
  rulebook.add_verb({.help = "Go through a door, by its number.",
                     .effort = Effort::travel,
                     .completes = {"door"}},
                    use_door);
  rulebook.add_verb({.help = "Go straight Home.", .effort = Effort::escape}, go_home);
  rulebook.listen(bump_door);
}

}  // namespace labyrinth
