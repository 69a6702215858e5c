#include "game/wilds/trekking.hpp"

#include <algorithm>
#include <ranges>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/agents/breath.hpp"
#include "game/agents/life.hpp"
#include "game/agents/looking.hpp"
#include "game/agents/movement.hpp"
#include "game/agents/next_steps.hpp"
#include "game/agents/outdoors.hpp"
#include "game/props/words.hpp"
#include "game/towns/wayfinding.hpp"
#include "game/wilds/builder.hpp"
#include "game/wilds/groves.hpp"
#include "game/wilds/wanderer.hpp"
#include "game/wilds/wildlife.hpp"
#include "space/walking.hpp"

namespace labyrinth {
namespace {

const VenueCard* edge_venue(const Catalogue& cards) {
  const auto& venues = cards.listed<VenueCard>("tag:wilds-edge");
  return venues.empty() ? nullptr : venues.front();
}

bool is_at_edge(Transaction& tx, const Agent& agent) {
  return venue_card(tx.cards(), agent.venue).has_tag("wilds-edge");
}

Cell spot_of(const Region& region) {
  return shifted(region.site.spot, corner_of(region.at));
}

/// However someone comes to the Wilds' venue, they start at the trailhead.
void alight_at_trailhead(Transaction& tx, Alighting& alighting) {
  const Agent& agent = alighting.agent;
  const bool is_coming = &alighting.venue == wilds_venue(tx.cards());
  if (!is_coming && !is_outdoors(agent.place)) return;
  auto& wanderer = tx.open<Wanderer>(agent.id);
  if (wanderer.era != present_era(tx))
    wanderer = {.id = agent.id, .era = present_era(tx), .landmarks = wanderer.landmarks};
  if (!is_coming) {
    wanderer.left_at = agent.alive ? std::optional(whereabouts(tx, agent)) : std::nullopt;
    return;
  }
  const Region& trailhead = region_at(tx, {});
  prepare_window(tx, trailhead.site.spot.point());
  alighting.place = &tx.get<Place>(trailhead.id);
  const Voxels voxels = load_voxels(tx, *alighting.place);
  // Side by side, and above any hole that has been dug there.
  const auto company = static_cast<int>(agents_in(tx, trailhead.id).size());
  const Point point = trailhead.site.spot.point() + Point{(company + 2) % 5 - 2, company / 5 % 2};
  alighting.position = {point.x, point.y, voxels.top(point)};
  while (!can_stand(voxels, alighting.position) && alighting.position.z > 1) --alighting.position.z;
}

void welcome_outdoors(Transaction& tx, Arrived& arrived) {
  if (!is_outdoors(arrived.agent.place) || !arrived.agent.alive) return;
  stock_wildlife(tx, arrived.agent);
  std::vector<std::string> given;
  for (const auto* card : tx.cards().listed<PropCard>("tag:wilds-kit")) {
    if (!carried_of_card(tx, arrived.agent.id, card->id) &&
        check_room_for(tx, arrived.agent.id, *card) && issue_prop(tx, arrived.agent, *card))
      given.push_back(a(*card));
  }
  if (!given.empty())
    tx.tell(arrived.agent.id, Reply{}.say("Someone has left {} by the way, with your name on the "
                                          "label. Out here you may dig and build as you please.",
                                          join_prose(given)));
}

void set_beside_leader(Transaction& tx, JoiningOutdoors& joining) {
  Agent& agent = joining.agent;
  if (!is_outdoors(agent.place))
    arrive(tx, agent, *wilds_venue(tx.cards()), {.way = Way::summons, .described = false});
  if (!is_outdoors(agent.place)) return;
  move_outdoors(tx, agent, whereabouts(tx, joining.leader));
  const auto found = discover_site(tx, agent);
  tx.tell(agent.id, describe_venue(tx, agent).then(found.value_or(Reply{})));
}

Result<Cell> unclaimed_land(Transaction& tx, const Agent& agent) {
  constexpr int farthest = 24;
  const Point from = is_outdoors(agent.place) ? tx.get<Region>(agent.place).at : Point{};
  const Land land = land_of(tx);
  for (int away = 1; away <= farthest; ++away) {
    for (int dy = -away; dy <= away; ++dy) {
      for (int dx = -away; dx <= away; dx += std::abs(dy) == away ? 1 : 2 * away) {
        const Point at = from + Point{dx, dy};
        const auto* stored = tx.find<Region>(region_id(tx, at));
        const Region region = stored ? *stored : Region{.at = at, .site = land.site_of(at)};
        if (region.site.kind == SiteKind::cave || !check_claimable(tx, agent.id, region)) continue;
        if (auto breath = spend_breath(tx, agent.id); !breath)
          return std::unexpected(breath.error());
        return spot_of(region);
      }
    }
  }
  return fail("taken",
              "All the land for days around is spoken for. Explore further out, and try again.");
}

Result<Cell> destination_named(Transaction& tx, const Agent& agent, const std::string& text) {
  const std::string name = fold(text);
  if (name == "trailhead") return spot_of(region_at(tx, {}));
  if (name == "unclaimed") return unclaimed_land(tx, agent);
  std::vector<std::string> names{"edge", "trailhead", "grove", "unclaimed"};
  for (const auto& place : tx.emit(ListingTreks{agent.id}).places) {
    if (fold(place.name) == name || fold(place.name) == "the " + name)
      return shifted(place.spot.value_or(region_at(tx, place.at).site.spot), corner_of(place.at));
    names.push_back(place.name);
  }
  if (const auto* wanderer = tx.find<Wanderer>(agent.id);
      wanderer && wanderer->era == present_era(tx)) {
    for (const auto& known : std::views::reverse(wanderer->settlements)) {
      if (fold(known.name) == name) return spot_of(region_at(tx, known.region));
      names.push_back(known.name);
    }
  }
  const Account* owner = name == "grove" ? tx.find<Account>(agent.id) : account_named(tx, text);
  if (!owner)
    return fail("unknown_place", "You know no \"{}\" in the Wilds.{}", shorten(text, 40),
                did_you_mean(text, names));
  const auto at = builder_of(tx, owner->id).grove;
  if (!at && owner->id == agent.id)
    return fail("no_grove", "You have no grove yet. Find some land in the Wilds, and claim it.");
  if (!at || (owner->id != agent.id && !contains(grove_at(tx, *at)->guests, agent.id)))
    return fail("unknown_place", "{} has not invited you to a grove. Ask them.", owner->name);
  return spot_of(region_at(tx, *at));
}

Reply list_destinations(Transaction& tx, const Agent& agent) {
  Reply reply{.title = "Where to?",
              .text = {"You know the way to these, and the road is quicker the second time."}};
  if (const auto* edge = edge_venue(tx.cards())) reply.offer(edge->name, Trek{"edge"});
  if (builder_of(tx, agent.id).grove) reply.offer("Your grove", Trek{"grove"});
  const auto& settlements = tx.get<Wanderer>(agent.id).settlements;
  for (const auto& known : std::views::reverse(settlements))
    reply.offer(known.name, Trek{known.name});
  return reply.offer("The trailhead", Trek{"trailhead"}).offer("Unclaimed land", Trek{"unclaimed"});
}

void suggest_setting_out(Transaction& tx, Suggesting& suggesting) {
  const Agent& agent = suggesting.agent;
  if (!can_set_out(tx, agent)) return;
  if (is_outdoors(agent.place))
    return suggesting.suggest(Urgency::later, "Go somewhere known", Trek{});
  suggesting.suggest(is_at_edge(tx, agent) ? Urgency::next : Urgency::later,
                     "Go out into the Wilds", Trek{});
}

}  // namespace

bool can_set_out(Transaction& tx, const Agent& agent) {
  if (!wilds_venue(tx.cards()) || !agent.elsewhere.empty()) return false;
  const bool knows_the_way = tx.find<Wanderer>(agent.id) || !edge_venue(tx.cards());
  return is_at_edge(tx, agent) || is_outdoors(agent.place) ||
         (knows_the_way && agent.venue == home_venue(tx.cards()).id);
}

Reply trek(Transaction& tx, Agent& agent, const Trek& args) {
  const VenueCard* edge = edge_venue(tx.cards());
  if (!wilds_venue(tx.cards()))
    return refuse("no_wilds", "This world has no Wilds. Its host can add a deck of biomes.");
  if (!can_set_out(tx, agent)) {
    Reply refusal = refuse(
        "not_here", "The way out is at {}. Once you have been, you can also set out from Home.",
        edge ? edge->name : "Home");
    const CardId& start = edge ? edge->id : home_venue(tx.cards()).id;
    if (auto way = way_towards(Atlas(tx, agent.id), agent, start)) refusal.offer(way->action);
    return refusal;
  }
  const PlaceId from = agent.place;
  const bool is_out = is_outdoors(from);
  if (is_out && !args.place) return list_destinations(tx, agent);
  if (args.place && (fold(*args.place) == "edge" || fold(*args.place) == "back")) {
    arrive(tx, agent, edge ? *edge : home_venue(tx.cards()), {.way = Way::summons});
    tx.emit(Journeyed{agent, from});
    return Reply{}.say("You turn your back on the weather, and the road brings you in.");
  }
  std::optional<Cell> to;
  if (args.place) {
    const auto named = destination_named(tx, agent, *args.place);
    if (!named) return refuse(named.error());
    to = *named;
  }
  if (!is_out)
    arrive(tx, agent, *wilds_venue(tx.cards()), {.way = Way::summons, .described = false});
  if (!is_outdoors(agent.place)) return {};
  if (!to) to = tx.get<Wanderer>(agent.id).left_at;
  if (to) move_outdoors(tx, agent, *to);
  tx.emit(Journeyed{agent, from});
  const auto found = discover_site(tx, agent);
  Reply reply{
      .text = {is_out ? "You take the road, and it is shorter than you remember."
               : to ? "Your feet remember the way."
                    : "You climb over the stile. Nobody stops you; it had not occurred to them."}};
  return reply.then(describe_venue(tx, agent)).then(found.value_or(Reply{}));
}

void add_trekking(Rulebook& rulebook) {
  rulebook.add_record<Wanderer>();
  rulebook.add_record<SiteVisit>();
  rulebook.add_verb({.help = "Go out into the Wilds, or to a place there: edge, trailhead, grove, "
                             "unclaimed or a name.",
                     .effort = Effort::travel,
                     .aliases = {"wilds"}},
                    trek);
  rulebook.listen(alight_at_trailhead);
  rulebook.listen(welcome_outdoors);
  rulebook.listen(set_beside_leader);
  rulebook.listen(suggest_setting_out);
}

}  // namespace labyrinth
