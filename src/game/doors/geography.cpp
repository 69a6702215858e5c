#include "game/doors/geography.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/lists.hpp"
#include "game/doors/roomsets.hpp"

namespace labyrinth {
namespace {

/// The turn between a sunflower's seeds, and the scale at which they then stand about 1 apart.
constexpr double golden_angle = 2.399963229728653;
constexpr double seed_scale = 0.62;

/// From 0 to 1. FNV-1a with a final stir, since thousands of ids may be ordered by it.
double fraction_of(std::string_view id, uint64_t salt = 0) {
  uint64_t hash = 0xcbf29ce484222325 + salt;
  for (const char letter : id) hash = (hash ^ static_cast<uint8_t>(letter)) * 0x100000001b3;
  hash = (hash ^ (hash >> 32)) * 0x9e3779b97f4a7c15;
  return std::ldexp(static_cast<double>(hash >> 11), -53);
}

double spiral_radius(size_t turn) {
  return seed_scale * std::sqrt(static_cast<double>(turn) + 0.5);
}

/// In rings of a honeycomb. The first three neighbours lie north and east, which suits a wide page.
std::pair<double, double> middle_of_country(size_t index) {
  if (index == 0) return {0, 0};
  size_t ring = 1;
  for (--index; index >= 6 * ring; ++ring) index -= 6 * ring;
  const double turns = static_cast<double>(index) / static_cast<double>(6 * ring) - 1.0 / 3;
  const double angle = 2 * std::numbers::pi * turns;
  return {static_cast<double>(ring) * std::cos(angle), static_cast<double>(ring) * std::sin(angle)};
}

double to_hundredths(double length) {
  return std::round(length * 100) / 100;
}

}  // namespace

Geography::Geography(const Catalogue& cards) : cards_(cards), regions_{CardId()} {
  for (const auto& roomset : starting_roomsets(cards)) add_once(regions_, roomset);
  for (const auto* roomset : cards.all<RoomsetCard>()) add_once(regions_, roomset->id);
  const auto due_west = std::min<std::ptrdiff_t>(6, std::ssize(regions_));
  regions_.emplace(regions_.begin() + due_west, far_off_region);

  std::set<CardId> settled;
  const auto settle = [&](const CardId& region, const CardId& from) {
    for (const auto& venue : with_quarters(cards, from)) {
      if (!venue_card(cards, venue).roomset && settled.insert(venue).second)
        outskirts_[region].push_back(venue);
    }
  };
  settle({}, home_venue(cards).id);
  for (const auto* town : cards.listed<VenueCard>("tag:town")) settle(town->roomset, town->id);
  for (const auto* memory : cards.all<MemoryCard>()) {
    for (const auto& path : memory->paths) {
      for (const auto& room : path) settle(venue_card(cards, memory->town).roomset, room);
    }
  }
  for (const auto* wanderer : cards.listed<VenueCard>("tag:anywhere"))
    settle(CardId(far_off_region), wanderer->id);

  size_t largest = 1;
  for (const auto& region : regions_) {
    largest = std::max(largest, outskirts_[region].size() +
                                    cards.listed<VenueCard>("roomset:" + region.text).size());
  }
  spacing_ = 2 * spiral_radius(largest) + 0.6;
}

CardId Geography::region_of(const CardId& venue) const {
  for (const auto& [region, venues] : outskirts_) {
    if (contains(venues, venue)) return region;
  }
  return venue_card(cards_, venue).roomset;
}

const std::vector<CardId>& Geography::spiral_of(const CardId& region) {
  const auto [spiral, is_new] = spirals_.try_emplace(region);
  if (!is_new) return spiral->second;
  std::vector<std::pair<double, CardId>> rooms;
  for (const auto* room : cards_.listed<VenueCard>("roomset:" + region.text))
    rooms.emplace_back(fraction_of(room->id), room->id);
  std::ranges::sort(rooms);
  for (auto& [order, room] : rooms) spiral->second.push_back(std::move(room));
  std::ranges::copy(outskirts_[region], std::back_inserter(spiral->second));
  return spiral->second;
}

MapSite Geography::site_of(const CardId& venue) {
  const CardId region = region_of(venue);
  add_once(regions_, region);
  const auto country = static_cast<size_t>(std::ranges::find(regions_, region) - regions_.begin());
  const auto& spiral = spiral_of(region);
  const auto turn = static_cast<size_t>(std::ranges::find(spiral, venue) - spiral.begin());
  // A venue of no country lies somewhere beyond the edge of Home's.
  const bool strays = turn == spiral.size();
  const double radius = spiral_radius(turn) + (strays ? 0.5 + 1.5 * fraction_of(venue, 2) : 0);
  const double angle =
      strays ? 2 * std::numbers::pi * fraction_of(venue) : golden_angle * static_cast<double>(turn);
  const auto [east, south] = middle_of_country(country);
  return {region, to_hundredths(east * spacing_ + radius * std::cos(angle)),
          to_hundredths(south * spacing_ + radius * std::sin(angle)),
          to_hundredths(4 * (fraction_of(region, 1) - 0.5) + 2 * (fraction_of(venue, 1) - 0.5))};
}

}  // namespace labyrinth
