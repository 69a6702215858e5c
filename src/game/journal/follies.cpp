#include "game/journal/follies.hpp"

#include "game/agents/looking.hpp"
#include "game/cycle/chronicle.hpp"
#include "game/cycle/clock.hpp"
#include "game/journal/reading.hpp"
#include "game/journal/sharing.hpp"
#include "game/wilds/earthworks.hpp"
#include "game/wilds/trekking.hpp"

namespace labyrinth {
namespace {

/// In a corner of its region, clear of the site and its roads.
constexpr Point folly_centre{12, 12};
constexpr int folly_reach = 4;
constexpr Point folly_step = folly_centre + Point{0, folly_reach};

struct FollyData {
  std::string folly;
};
LABYRINTH_FIELDS(FollyData, folly)

const turning::Legacy* folly_in(Transaction& tx, Point region) {
  for (const auto* legacy : turning::living_legacies(tx, turning::Calling::explorer)) {
    if (legacy->region == region) return legacy;
  }
  return nullptr;
}

const BuildCard* build_of_folly(Transaction& tx, const turning::Legacy& legacy) {
  const auto& builds = tx.cards().listed<BuildCard>("tag:folly");
  return builds.empty() ? nullptr : turning::cycle_dice(tx, legacy.subject).pick(builds);
}

int folly_level(Transaction& tx, Point region) {
  const Land land = land_of(tx);
  return std::max(water_level + 1,
                  land.column(corner_of(region) + folly_centre, land.site_of(region)).height);
}

std::string folly_name(Transaction& tx, const turning::Legacy& legacy) {
  constexpr std::string_view article = "The ";
  const auto* entry = tx.find<JournalEntry>(legacy.subject);
  if (!entry) return {};
  return fmt::format("{}'s {}", name_of(tx, legacy.agent),
                     entry->title.substr(entry->title.starts_with(article) ? article.size() : 0));
}

void name_folly(Transaction& tx, turning::NamingLegacy& naming) {
  naming.name = folly_name(tx, naming.legacy);
}

/// On a terrace of its own, cut into the hill or built up from below.
void raise_folly(Transaction& tx, const RegionMade& made) {
  constexpr int footings = 8;
  const Region& region = made.region;
  const auto* legacy = folly_in(tx, region.at);
  const BuildCard* build = legacy ? build_of_folly(tx, *legacy) : nullptr;
  if (!build) return;
  const BiomeCard& biome = biome_card(tx.cards(), region.site.biome);
  const int level = folly_level(tx, region.at);
  Earthworks works(tx);
  for (int y = -folly_reach; y <= folly_reach; ++y) {
    for (int x = -folly_reach; x <= folly_reach; ++x) {
      for (int z = level - footings; z < region_size.z; ++z) {
        works.set(region.id, {folly_centre.x + x, folly_centre.y + y, z},
                  z >= level       ? CardId()
                  : z == level - 1 ? biome.road
                                   : biome.soil);
      }
    }
  }
  const Cell size = build->pattern.size;
  for (const auto& [cell, block] : build->pattern.bricks(
           {folly_centre.x - size.x / 2, folly_centre.y - size.y / 2, level - 1})) {
    works.set(region.id, cell, block);
  }
  works.finish();
}

void list_follies(Transaction& tx, ListingTreks& treks) {
  for (const auto* legacy : turning::living_legacies(tx, turning::Calling::explorer)) {
    std::string name = folly_name(tx, *legacy);
    if (name.empty() || !legacy->region) continue;
    treks.places.push_back({std::move(name), *legacy->region,
                            Cell{folly_step.x, folly_step.y, folly_level(tx, *legacy->region)}});
  }
}

void describe_folly(Transaction& tx, Describing& describing) {
  const Agent& agent = describing.agent;
  if (!is_in_wilds(tx, agent) || distance(agent.position.point(), folly_centre) > 2 * folly_reach)
    return;
  const auto* legacy = folly_in(tx, tx.get<Region>(agent.place).at);
  const auto* entry = legacy ? tx.find<JournalEntry>(legacy->subject) : nullptr;
  if (!entry) return;
  const std::string& author = name_of(tx, legacy->agent);
  const bool is_readable = may_read_journal(tx, agent.id, legacy->agent);
  Reply told;
  if (const auto* build = build_of_folly(tx, *legacy)) told.text.push_back(build->description);
  told.say("It is here because {} kept a page about {}, in the world before this one.", author,
           entry->title);
  if (!entry->text.empty() && (is_readable || !entry->is_handwritten()))
    told.say("The page is cut into the step: “{}”", entry->text);
  Reply& reply = describing.reply;
  reply.text.insert(reply.text.begin(), told.text.begin(), told.text.end());
  reply.title = folly_name(tx, *legacy);
  reply.with(FollyData{*reply.title});
  if (is_readable) reply.offer(fmt::format("Read {}'s journal", author), Peruse{author});
}

}  // namespace

void add_follies(Rulebook& rulebook) {
  rulebook.listen(name_folly);
  rulebook.listen(raise_folly);
  rulebook.listen(list_follies);
  rulebook.listen(describe_folly);
}

}  // namespace labyrinth
