#include "game/floors/route.hpp"

#include <algorithm>

namespace labyrinth::floors {
namespace {

constexpr double branch_comes_first = 80;
constexpr int smallest_landing = 12;

/// The rooms on the far side of the frontier that lies `hop` links from the start. Dead ends on the
/// near side stay there however deep they run, which keeps the gates few.
std::vector<bool> rooms_beyond(const Warren& warren, const std::vector<int>& hops, int hop,
                               size_t onward) {
  std::vector<bool> nearer;
  nearer.reserve(hops.size());
  for (const int each : hops) nearer.push_back(each < hop);
  std::vector<bool> beyond;
  for (const int each : warren.hops_from(onward, nearer))
    beyond.push_back(each != Warren::unreached);
  return beyond;
}

/// About half of the timelines, so that whoever tries them blindly soon finds one.
std::vector<int> next_timelines(const std::vector<int>& last, int timelines, Dice& dice) {
  std::vector<int> next;
  for (int timeline = 1; timeline <= timelines; ++timeline) {
    if (std::ranges::count(last, timeline) == 0) next.push_back(timeline);
  }
  dice.shuffle(next);
  next.resize(std::min(next.size(), static_cast<size_t>(timelines + dice.below(2)) / 2));
  return next;
}

void add_gates(Route& route, const Warren& warren, const std::vector<bool>& beyond,
               const std::vector<int>& open_in, Dice& dice) {
  bool is_first = true;
  for (size_t at = 0; at < warren.links.size(); ++at) {
    if (beyond[warren.links[at].from] == beyond[warren.links[at].to]) continue;
    Gate gate{at, open_in};
    dice.shuffle(gate.open_in);
    if (!std::exchange(is_first, false) && open_in.size() > 2) gate.open_in.pop_back();
    route.gates.push_back(std::move(gate));
  }
}

}  // namespace

std::optional<Route> plan_route(const Warren& warren, int timelines, int shifts, size_t branches,
                                Dice& dice) {
  std::vector<size_t> landings;
  for (size_t at = 0; at < warren.rooms.size(); ++at) {
    const Room& room = warren.rooms[at];
    if (!room.vault && room.cells.count() >= smallest_landing) landings.push_back(at);
  }
  if (landings.size() < 2 + branches) return {};
  dice.shuffle(landings);
  const auto take_farthest = [&](const std::vector<int>& hops, int slack) {
    const auto hops_to = [&](size_t room) { return hops[room]; };
    const int most = hops[std::ranges::max(landings, {}, hops_to)];
    const int enough = std::min(most, std::max(most - slack, shifts));
    const size_t room =
        *std::ranges::find_if(landings, [&](size_t each) { return hops[each] >= enough; });
    std::erase(landings, room);
    return room;
  };

  Route route;
  route.start = take_farthest(warren.hops_from(landings.back()), 0);
  const auto hops = warren.hops_from(route.start);
  route.onward = take_farthest(hops, 1);
  const int length = hops[route.onward];
  if (length < shifts) return {};

  std::vector<int> open_in{1};
  for (int frontier = 0; frontier < shifts; ++frontier) {
    const int hop = dice.between(length * frontier / shifts + 1, length * (frontier + 1) / shifts);
    const auto beyond = rooms_beyond(warren, hops, hop, route.onward);
    if (frontier == 0) std::erase_if(landings, [&](size_t room) { return !beyond[room]; });
    open_in = next_timelines(open_in, timelines, dice);
    add_gates(route, warren, beyond, open_in, dice);
  }

  if (landings.size() < branches) return {};
  while (route.branches.size() < branches) {
    const bool comes_first = dice.chance(branch_comes_first);
    const auto room = std::ranges::find_if(
        landings, [&](size_t each) { return (hops[each] < length) == comes_first; });
    route.branches.push_back(room == landings.end() ? landings.front() : *room);
    std::erase(landings, route.branches.back());
  }
  return route;
}

}  // namespace labyrinth::floors
