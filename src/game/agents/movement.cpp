#include "game/agents/movement.hpp"

#include "game/agents/looking.hpp"
#include "game/agents/outdoors.hpp"
#include "game/agents/speech.hpp"
#include "game/places/perception.hpp"
#include "space/walking.hpp"

namespace labyrinth {
namespace {

struct Teleport {
  static constexpr std::string_view verb = "teleport";
  std::string agent;
  std::string venue;
};
LABYRINTH_FIELDS(Teleport, agent, venue)

struct WalkData {
  std::vector<Cell> path;
  Cell position;
};
LABYRINTH_FIELDS(WalkData, path, position)

/// Agents do not block each other, but a crowd reads better spread out.
Cell free_spot(Transaction& tx, const Place& place, const Voxels& voxels, Point near) {
  constexpr size_t spots_tried = 12;
  auto spots = standing_room(place, voxels, near, spots_tried);
  if (spots.empty()) return footing(voxels, place.arrival).value();
  const Cell nearest = spots.front();
  // Two on one cell do no harm, and a crowd's steps must not undo arrivals on other nodes.
  for (const auto* other : tx.glance([&] { return agents_in(tx, place.id); })) {
    if (is_awake(tx, *other)) std::erase(spots, other->position);
  }
  return spots.empty() ? nearest : spots.front();
}

void land_indoors(Transaction& tx, Alighting& alighting, const Arrival& arrival) {
  const Place& place = place_of_venue(tx, alighting.venue, alighting.agent.id);
  const Voxels& voxels = voxels_of(tx, place.id);
  const bool by_door = arrival.door && *arrival.door < place.doors.size();
  alighting.place = &place;
  alighting.position =
      free_spot(tx, place, voxels, by_door ? place.doors[*arrival.door] : place.arrival);
  remember(tx, alighting.agent.id, place, in_sight(tx, place.id, alighting.position));
}

/// Takes the steps of `path`, looking about at each, and opens a door that it ends on.
Reply follow_path(Transaction& tx, Agent& agent, const Place& place, std::vector<Cell> path) {
  const auto door = path.empty() ? std::nullopt : place.door_at(path.back().point());
  if (door) path.pop_back();
  BitGrid sighted(place.size.x, place.size.y);
  for (const Cell cell : path) {
    agent.position = cell;
    sighted |= in_sight(tx, place.id, cell);
  }
  remember(tx, agent.id, place, sighted);
  if (door) return tx.emit(BumpedDoor{agent, *door}).answer;
  return Reply{}.with(WalkData{std::move(path), agent.position});
}

/// The same for a player's own move, whose last cell may be taken by someone or something.
Reply move_along(Transaction& tx, Agent& agent, const Place& place, std::vector<Cell> path) {
  if (path.empty() || place.door_at(path.back().point()))
    return follow_path(tx, agent, place, std::move(path));
  const Cell last = path.back();
  Reply short_of_it = follow_path(tx, agent, place, {path.begin(), path.end() - 1});
  if (auto answer = tx.emit(Bumping{agent, last.point()}).answer) {
    const bool walked_here = answer->ok && agent.place == place.id;
    return walked_here ? short_of_it.then(std::move(*answer)) : std::move(*answer);
  }
  follow_path(tx, agent, place, {last});
  return Reply{}.with(WalkData{std::move(path), agent.position});
}

Reply take_step(Transaction& tx, Agent& agent, const Step& args) {
  const auto direction = parse_direction(args.direction);
  if (!direction)
    return refuse("bad_arguments", "\"{}\" is not a direction. Try n, ne, e, se, s, sw, w or nw.",
                  args.direction);
  const auto& place = tx.get<Place>(agent.place);
  const Voxels& voxels = voxels_of(tx, place.id);
  if (const auto to = step(voxels, agent.position, *direction))
    return move_along(tx, agent, place, {*to});

  const Point ahead = agent.position.point() + offset_of(*direction);
  const int top = voxels.top(ahead);
  if (top == 0) return refuse("blocked", "There is nothing to stand on that way.");
  const auto& entry = place.palette[voxels.at({ahead.x, ahead.y, top - 1})];
  return refuse("blocked", "In your way: {}.",
                block_card(tx.cards(), entry.block, entry.shape).name);
}

Reply walk(Transaction& tx, Agent& agent, const Walk& args) {
  const auto& place = tx.get<Place>(agent.place);
  const Voxels& voxels = voxels_of(tx, place.id);
  const BitGrid seen = remembered(tx, agent.id, place);
  const Point goal{args.x, args.y};
  auto path = seen.get(goal)
                  ? find_path(voxels, agent.position, goal,
                              [&](Point point) {
                                return seen.get(point) && (point == goal || !place.door_at(point));
                              })
                  : std::nullopt;
  if (!path) return refuse("blocked", "You know no way to get there.");
  return move_along(tx, agent, place, std::move(*path));
}

Reply teleport(Transaction& tx, const Teleport& args) {
  const auto account = find_account(tx, args.agent);
  if (!account) return refuse(account.error());
  CardId named(args.venue);
  strip_venue_prefix(named);
  const auto venue = tx.cards().named<VenueCard>(named);
  if (!venue) return refuse(venue.error());

  Agent& agent = tx.open<Agent>((*account)->id);
  tx.tell(agent.id,
          Reply{}.say("A large, polite hand picks you up and sets you down elsewhere: {}.",
                      (*venue)->name));
  arrive(tx, agent, **venue, {.way = Way::summons, .described = agent.id == tx.sender()});
  return Reply{}.say("{} has been moved: {}.", (*account)->name, (*venue)->name);
}

void point_out_stepping(Transaction& /*tx*/, Replying& replying) {
  Reply& reply = replying.reply;
  if (!reply.error || reply.error->code != "unknown_verb") return;
  const auto direction = parse_direction(replying.command.line);
  if (!direction) return;
  const std::string way(name_of_choice(*direction));
  reply.error->message = fmt::format(
      "To move one cell, say \"step {}\". To get somewhere, \"explore\" or pick a door.", way);
  reply.actions.insert(reply.actions.begin(), action("Step " + way, Step{way}));
}

}  // namespace

void set_down(Transaction& tx, Agent& agent, const PlaceId& place, Cell position) {
  if (agent.place != place) listen_in(tx, agent, place);
  agent.place = place;
  agent.position = position;
}

void arrive(Transaction& tx, Agent& agent, const VenueCard& venue, const Arrival& arrival) {
  Alighting alighting = tx.emit(Alighting{agent, venue});
  if (!alighting.place) land_indoors(tx, alighting, arrival);
  const bool moved = agent.place != alighting.place->id;
  if (moved && agent.place && arrival.way != Way::death) mention(tx, agent, "leaves.");
  set_down(tx, agent, alighting.place->id, alighting.position);
  if (moved) mention(tx, agent, arrival.way == Way::birth ? "wakes, blinking." : "arrives.");
  agent.venue = venue.id;
  if (arrival.described) tx.tell(agent.id, describe_venue(tx, agent));
  tx.emit(Arrived{agent, venue, arrival.way});
}

void approach(Transaction& tx, Agent& agent, Point point) {
  const auto& place = tx.get<Place>(agent.place);
  const Voxels& voxels = voxels_of(tx, place.id);
  auto path =
      find_path(voxels, agent.position, point, [&](Point each) { return !place.door_at(each); });
  if (path) follow_path(tx, agent, place, std::move(*path));
}

void add_movement(Rulebook& rulebook) {
  rulebook.add_verb({.help = "Move one cell: n, ne, e, se, s, sw, w or nw.",
                     .aliases = {"go"},
                     .completes = {"direction"}},
                    take_step);
  rulebook.add_verb({.help = "Walk to a cell that you have seen."}, walk);
  rulebook.add_verb({.help = "Move an agent to a venue.",
                     .permission = Permission::moderator,
                     .completes = {"agent"}},
                    teleport);
  rulebook.listen(point_out_stepping);
}

}  // namespace labyrinth
