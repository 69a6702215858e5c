#include "game/doors/travel.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/agents/looking.hpp"
#include "game/doors/map.hpp"
#include "game/doors/passage.hpp"

namespace labyrinth {
namespace {

Reply use_door(Transaction& tx, Agent& agent, const PassDoor& args) {
  const auto doors = std::ssize(doors_of(tx.cards(), tx.get<Chart>(agent.id), agent.venue));
  if (doors == 0) return refuse("no_such_door", "There are no doors here. You can always go Home.");
  if (args.number < 1 || args.number > doors)
    return refuse("no_such_door", "The doors here are numbered 1 to {}.", doors);
  const auto passed = pass_door(tx, agent, static_cast<size_t>(args.number - 1));
  return passed ? Reply{} : refuse(passed.error());
}

void bump_door(Transaction& tx, BumpedDoor& bumped) {
  bumped.answer = walk_into_door(tx, bumped.agent, bumped.door);
}

Reply go_home(Transaction& tx, Agent& agent, const GoHome& /*args*/) {
  const VenueCard& home = home_venue(tx.cards());
  Reply reply;
  if (tx.get<Chart>(agent.id).memory) {
    reply.say("The Memory thins like breath on a window. Your own doors are where you left them.");
  } else {
    reply.text = {agent.venue == home.id
                      ? "You are Home already."
                      : "You think of Home, and the next door you touch agrees."};
  }
  leap_to(tx, agent, home);
  return reply;
}

/// Where the agent has been, and then whatever else known doors lead to.
Result<CardId> find_destination(const Atlas& atlas, const Agent& agent, std::string_view text) {
  const Catalogue& cards = atlas.tx().cards();
  std::vector<Nameable> known;
  for (const auto& venue : atlas.chart().visited)
    known.push_back({venue, venue_card(cards, venue).name});
  for (const auto& [venue, depth, from, door, unknown] :
       reachable(cards, atlas.chart(), {agent.venue})) {
    if (!contains(atlas.chart().visited, venue))
      known.push_back({venue, venue_card(cards, venue).name});
  }
  return pick_named(known, text, "unknown_venue", "You know no place called",
                    "The map shows those that you do.");
}

Reply travel(Transaction& tx, Agent& agent, const Travel& args) {
  const Atlas atlas(tx, agent.id);
  const auto goal = find_destination(atlas, agent, args.venue);
  if (!goal) return refuse(goal.error()).offer("Map", ShowMap{});
  if (*goal == agent.venue) return Reply{}.say("You are there.").then(describe_venue(tx, agent));
  if (const auto route = atlas.route(agent.venue, *goal, true))
    return follow_route(tx, agent, *route);

  const std::string& name = venue_card(tx.cards(), *goal).name;
  if (const auto warps = warps_of(tx, agent.id);
      std::ranges::find(warps, *goal, &Nameable::id) != warps.end()) {
    return refuse("no_way", "No open door leads to {} from here, but you can warp there.", name)
        .offer("Warp to " + name, Warp{goal->text});
  }
  return refuse("no_way", "No open door leads to {} from here. Explore, or start from Home.", name)
      .offer("Map", ShowMap{});
}

Reply list_warps(Transaction& tx, const Agent& agent, const std::vector<Nameable>& places) {
  Reply reply{.title = "Warp"};
  std::vector<std::string> names;
  for (const auto& [venue, name] : places) {
    const std::string& own = venue_card(tx.cards(), venue).name;
    names.push_back(name == own ? name : fmt::format("{} ({})", name, own));
    if (venue != agent.venue) reply.offer("Warp to " + own, Warp{venue.text});
  }
  return reply.say("You can warp to {}.", join_prose(names, "or"));
}

Reply warp(Transaction& tx, Agent& agent, const Warp& args) {
  const auto places = warps_of(tx, agent.id);
  if (places.empty()) {
    return refuse("nowhere_to_warp",
                  "You can warp to a town that you have visited, or to someone who has given you a "
                  "quest. You know neither yet: explore, and ask the people you meet.");
  }
  if (!args.place) return list_warps(tx, agent, places);
  const auto goal = pick_named(places, *args.place, "unknown_venue", "You cannot warp to",
                               "\"warp\" alone lists where you can.");
  if (!goal) return refuse(goal.error()).offer("Where can I warp?", Warp{});
  leap_to(tx, agent, venue_card(tx.cards(), *goal));
  Reply reply{.text = {"You picture the place, lean towards it, and catch yourself there."}};
  if (!Atlas(tx, agent.id).find(*goal))
    reply.say("It is not in your present shuffle, so its doors stay shut.");
  return reply;
}

}  // namespace

std::vector<Nameable> warps_of(Transaction& tx, const AgentId& agent) {
  ListingWarps warps{agent};
  const auto& visited = tx.get<Chart>(agent).visited;
  for (const auto* town : tx.cards().listed<VenueCard>("tag:town")) {
    if (contains(visited, town->id)) warps.places.push_back({town->id, town->name});
  }
  return tx.emit(std::move(warps)).places;
}

Reply walk_into_door(Transaction& tx, Agent& agent, size_t door) {
  if (auto veto = hindrance(tx, agent, Effort::travel)) return refuse(std::move(*veto));
  const auto& chart = tx.get<Chart>(agent.id);
  if (chart.memory && door >= doors_of(tx.cards(), chart, agent.venue).size())
    return refuse("no_such_door", "In this Memory there is only wall there. Try another door.");
  return use_door(tx, agent, {static_cast<int>(door) + 1});
}

void add_travel(Rulebook& rulebook) {
  rulebook.add_verb({.help = "Go through a door, by its number.",
                     .effort = Effort::travel,
                     .completes = {"door"}},
                    use_door);
  rulebook.add_verb({.help = "Go straight Home.", .effort = Effort::escape}, go_home);
  rulebook.add_verb({.help = "Walk to a venue on your map.", .effort = Effort::travel}, travel);
  rulebook.add_verb(
      {.help = "Go straight to a town that you have visited, or a quest giver whom you have met.",
       .effort = Effort::travel},
      warp);
  rulebook.listen(bump_door);
}

}  // namespace labyrinth
