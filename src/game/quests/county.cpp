#include "game/quests/county.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "game/agents/movement.hpp"
#include "game/agents/outdoors.hpp"
#include "game/cycle/clock.hpp"
#include "game/cycle/outward.hpp"
#include "game/quests/search_cards.hpp"
#include "game/wilds/build_card.hpp"
#include "game/wilds/settlement.hpp"

namespace labyrinth::searching {
namespace {

constexpr int county_reach = 30;
constexpr size_t most_homes = 12;
constexpr size_t most_sites = 10;

bool is_named(const std::vector<CountyPlace>& places, const std::string& name) {
  return std::ranges::find(places, name, &CountyPlace::name) != places.end();
}

/// Named ahead of its founding, so that people can speak of it, and unlike the rest of the county.
std::string name_for_home(Transaction& tx, const County& county, Point at, const Site& site) {
  if (const auto* founded = tx.find<Settlement>(region_id(tx, at))) return founded->name;
  auto names = biome_card(tx.cards(), site.biome).settlements;
  turning::cycle_dice(tx, "names/" + site.biome.text).shuffle(names);
  for (std::string prefix;; prefix += prefix.empty() ? "Upper " : "Far ") {
    for (const auto& name : names) {
      if (!is_named(county.homes, prefix + name)) return prefix + name;
    }
    if (names.empty()) names.emplace_back("Newtown");
  }
}

void find_places(Transaction& tx, const Land& land, size_t homes_wanted, County& county) {
  constexpr int farthest_site = 6;
  for (int away = 1;
       away <= county_reach && (county.homes.size() < homes_wanted || away <= farthest_site);
       ++away) {
    for (const Point at : turning::ring_of_regions(away)) {
      const Site site = land.site_of(at);
      const auto* build = tx.cards().find<BuildCard>(site.build);
      const bool is_home = site.kind == SiteKind::settlement && county.homes.size() < homes_wanted;
      const bool is_site = site.kind == SiteKind::landmark && county.sites.size() < most_sites &&
                           !is_named(county.sites, build->name);
      if ((!is_home && !is_site) || grove_at(tx, at)) continue;
      if (is_home) county.homes.push_back({name_for_home(tx, county, at, site), at});
      if (is_site) county.sites.push_back({build->name, at});
    }
  }
  if (county.sites.empty()) county.sites.push_back({"The Trailhead", {}});
}

/// Well out, in the legend's country and direction if the land has such a place.
Point find_lair(Transaction& tx, const Land& land, const turning::LegendCard& legend,
                const County& county) {
  constexpr int nearest = 7;
  std::optional<Point> fallback;
  for (int away = nearest; away <= county_reach; ++away) {
    auto ring = turning::ring_of_regions(away);
    turning::cycle_dice(tx, "lair").shuffle(ring);
    for (const Point at : ring) {
      if (legend.direction && direction_to({}, at) != legend.direction) continue;
      const Site site = land.site_of(at);
      const bool suits = !legend.biome || site.biome == legend.biome;
      if (site.kind == SiteKind::settlement || site.kind == SiteKind::cave || county.place_at(at) ||
          (fallback && !suits) || grove_at(tx, at)) {
        continue;
      }
      if (suits) return at;
      fallback = at;
    }
  }
  return fallback.value_or(Point{nearest, nearest});
}

/// Dealt round like cards, each followed by their tie, so that the two live apart.
void deal_locals(Transaction& tx, County& county) {
  auto pack = tx.cards().all<LocalCard>();
  turning::cycle_dice(tx, "locals").shuffle(pack);
  std::vector<CardId> dealt;
  for (const auto* local : pack) {
    if (add_once(dealt, local->id) && local->tie) add_once(dealt, local->tie);
  }
  dealt.resize(std::min(dealt.size(), county.homes.size() * LocalCard::to_a_settlement));
  for (size_t at = 0; at < dealt.size(); ++at)
    county.homes[at % county.homes.size()].locals.push_back(dealt[at]);
}

void name_settlement(Transaction& tx, const RegionMade& made) {
  if (!has_search(tx.cards())) return;
  const CountyPlace* home = survey_county(tx).place_at(made.region.at);
  const auto* founded = home ? tx.find<Settlement>(made.region.id) : nullptr;
  if (!founded) return;
  tx.edit(*founded).name = home->name;
  for (const auto& tie : founded->neighbours) {
    for (auto& back : tx.open<Settlement>(tie.id).neighbours) {
      if (back.id == founded->id) back.name = home->name;
    }
  }
}

/// For a world whose land is older than its locals.
void survey_on_arrival(Transaction& tx, Arrived& arrived) {
  if (is_outdoors(arrived.agent.place) && has_search(tx.cards())) survey_county(tx);
}

}  // namespace

const CountyPlace* County::home_of(const CardId& local) const {
  const auto home = std::ranges::find_if(
      homes, [&](const CountyPlace& each) { return contains(each.locals, local); });
  return home == homes.end() ? nullptr : &*home;
}

const CountyPlace* County::place_at(Point region) const {
  for (const auto* places : {&homes, &sites}) {
    const auto place = std::ranges::find(*places, region, &CountyPlace::at);
    if (place != places->end()) return &*place;
  }
  return nullptr;
}

bool has_search(const Catalogue& cards) {
  return wilds_venue(cards) && cards.all<LocalCard>().size() > 1 &&
         !cards.all<ErrandCard>().empty() && !cards.all<turning::LegendCard>().empty();
}

const County& county_of(Transaction& tx) {
  static const County unsurveyed;
  const auto* county = tx.find<County>(County::only);
  return county && county->cycle == turning::present_cycle(tx).number ? *county : unsurveyed;
}

const County& survey_county(Transaction& tx) {
  if (const County& known = county_of(tx); known.cycle > 0) return known;
  const size_t locals = tx.cards().all<LocalCard>().size();
  const size_t homes = (locals + LocalCard::to_a_settlement - 1) / LocalCard::to_a_settlement;
  const Land land = land_of(tx);
  const turning::LegendCard& legend = *turning::true_legend(tx);
  County county{std::string(County::only), turning::present_cycle(tx).number};
  find_places(tx, land, std::clamp<size_t>(homes, 2, most_homes), county);
  county.lair = {legend.place, find_lair(tx, land, legend, county)};
  deal_locals(tx, county);
  return tx.put(std::move(county));
}

void add_county(Rulebook& rulebook) {
  rulebook.add_record<County>();
  rulebook.listen(name_settlement);
  rulebook.listen(survey_on_arrival);
}

}  // namespace labyrinth::searching
