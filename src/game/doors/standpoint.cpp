#include "game/doors/standpoint.hpp"

#include <algorithm>

#include "base/lists.hpp"

namespace labyrinth {
namespace {

double read_here(Transaction& tx, const AgentId& agent, std::string_view fact,
                 std::string_view argument) {
  const Atlas atlas(tx, agent);
  return Standpoint(atlas, tx.get<Agent>(agent).venue).read(fact, argument);
}

}  // namespace

Standpoint::Standpoint(const Atlas& atlas, CardId here, std::vector<CardId> trail)
    : atlas_(atlas), here_(std::move(here)), trail_(std::move(trail)) {
  if (trail_.empty()) trail_ = atlas.chart().trail;
  if (trail_.empty() || trail_.back() != here_) trail_.push_back(here_);
  keep_last(trail_, Chart::longest_trail);
}

double Standpoint::weigh(const Formula& formula, const VenueCard* room) {
  if (formula.empty()) return 1;
  if (const auto known = formulas_.find(formula.source()); known != formulas_.end())
    return known->second;
  bool depends_on_room = false;
  const auto reader = [&](std::string_view fact, std::string_view argument) -> double {
    if (fact != "room_doors") return read(fact, argument);
    depends_on_room = true;
    return room ? room->door_count() : read(fact, argument);
  };
  const double value = formula.evaluate(std::cref(reader), 1);
  if (!depends_on_room) formulas_.emplace(formula.source(), value);
  return value;
}

double Standpoint::read(std::string_view fact, std::string_view argument) {
  const auto [known, is_new] = facts_.try_emplace({fact, argument});
  if (!is_new) return known->second;
  const auto local = read_local(fact, argument);
  return known->second = local ? *local : atlas_.fact(fact, argument);
}

std::optional<double> Standpoint::read_local(std::string_view fact,
                                             std::string_view argument) const {
  if (fact == "depth") return std::ssize(way_back()) - 1;
  const auto is_its = [&](const CardId& venue) { return belongs(venue, argument); };
  if (fact == "colour_depth") return std::ranges::count_if(way_back(), is_its);
  if (fact == "doors_here" || fact == "room_doors")
    return venue_card(atlas_.tx().cards(), here_).door_count();
  if (fact == "rooms_since") {
    const auto last = std::find(trail_.rbegin(), trail_.rend(), CardId(argument));
    return last == trail_.rend() ? long_ago : last - trail_.rbegin();
  }
  if (fact == "streak") {
    return std::find_if_not(trail_.rbegin(), trail_.rend(), is_its) - trail_.rbegin();
  }
  return std::nullopt;
}

// In a Memory it starts at the town of the room's own, whichever Memory the agent judges it from.
// Otherwise two towns' quarters could each look open only from the other town.
std::vector<CardId> Standpoint::way_back() const {
  const Catalogue& cards = atlas_.tx().cards();
  const Chart& chart = atlas_.chart();
  const MemoryCard* owner = chart.memory ? memory_of(cards, here_) : nullptr;
  const bool is_next_door = owner && owner->id != chart.memory;
  const auto next_door =
      is_next_door ? reachable(cards, chart, {owner->town}) : std::vector<Reached>{};
  const auto& world = is_next_door ? next_door : atlas_.world();
  std::vector<CardId> way{here_};
  for (auto at = std::ranges::find(world, here_, &Reached::venue);
       at != world.end() && at->depth > 0;) {
    at = world.begin() + static_cast<ptrdiff_t>(at->from);
    way.push_back(at->venue);
  }
  return way;
}

bool Standpoint::belongs(const CardId& venue, std::string_view roomset) const {
  return venue_card(atlas_.tx().cards(), venue).roomset.text == roomset;
}

void add_standpoint_facts(Rulebook& rulebook) {
  using Text = std::string_view;
  using Who = const AgentId&;
  rulebook.add_fact({"depth", "", "The fewest doors from Home to here."},
                    [](Transaction& tx, Who who, Text) { return read_here(tx, who, "depth", {}); });
  rulebook.add_fact({"colour_depth", "roomset", "Its rooms on the shortest way from Home to here."},
                    [](Transaction& tx, Who who, Text roomset) {
                      return read_here(tx, who, "colour_depth", roomset);
                    });
  rulebook.add_fact(
      {"rooms_since", "venue", "How many rooms ago the agent was there; 99 if not lately."},
      [](Transaction& tx, Who who, Text venue) {
        return read_here(tx, who, "rooms_since", venue);
      });
  rulebook.add_fact(
      {"streak", "roomset", "How many of the last rooms, without a break, were its."},
      [](Transaction& tx, Who who, Text roomset) { return read_here(tx, who, "streak", roomset); });
  const auto doors = [](Transaction& tx, Who who, Text) {
    return read_here(tx, who, "doors_here", {});
  };
  rulebook.add_fact({"doors_here", "", "The exits and doors of here."}, doors);
  rulebook.add_fact({"room_doors", "", "The exits and doors of the room being weighed."}, doors);
}

}  // namespace labyrinth
