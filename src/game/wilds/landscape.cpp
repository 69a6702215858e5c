#include "game/wilds/landscape.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "game/agents/looking.hpp"
#include "game/agents/next_steps.hpp"
#include "game/doors/exploring.hpp"
#include "game/doors/travel.hpp"
#include "game/wilds/blocks.hpp"
#include "game/wilds/building_verbs.hpp"
#include "game/wilds/folk.hpp"
#include "game/wilds/groves.hpp"
#include "game/wilds/tract.hpp"
#include "game/wilds/wanderer.hpp"
#include "game/wilds/works.hpp"

namespace labyrinth {
namespace {

struct Bearings : Cell {
  Point region;
  CardId biome;
  SiteKind site = SiteKind::clearing;
};
LABYRINTH_FIELDS_AFTER(Bearings, Cell, region, biome, site)

struct LandscapeData {
  Bearings wilds;
};
LABYRINTH_FIELDS(LandscapeData, wilds)

struct BlockThere {
  Nullable<CardId> block;
};
LABYRINTH_FIELDS(BlockThere, block)

/// Each other kind of country within sight, and the way to it.
std::string horizon_in_words(const Land& land, Point here) {
  constexpr int far = 80;
  std::vector<const BiomeCard*> named{&land.biome_at(here)};
  std::vector<std::string> parts;
  for (const auto direction :
       {Direction::north, Direction::east, Direction::south, Direction::west}) {
    const Point offset = offset_of(direction);
    const BiomeCard& biome = land.biome_at(here + Point{offset.x * far, offset.y * far});
    if (std::ranges::count(named, &biome) > 0) continue;
    named.push_back(&biome);
    parts.push_back(fmt::format("{} ({})", biome.name, name_of_choice(direction)));
  }
  return join(parts, " · ");
}

void describe_land(Transaction& tx, Describing& describing) {
  const Agent& agent = describing.agent;
  if (!is_in_wilds(tx, agent)) return;
  const auto& region = tx.get<Region>(agent.place);
  const Locality locality = locality_of(tx, agent);
  const Cell here = whereabouts(tx, agent);
  std::vector<std::string> text{locality.description};
  if (const auto& sights = locality.biome.sights;
      !sights.empty() && (region.site.kind != SiteKind::cave || !is_at_site(agent, region.site))) {
    const int turn = region.at.x + 2 * region.at.y;
    const auto count = static_cast<int>(sights.size());
    text.push_back(sights[static_cast<size_t>(turn - floor_divide(turn, count) * count)]);
  }
  if (const auto* grove = grove_at(tx, region.at))
    text.push_back(grove->owner == agent.id
                       ? "This is your grove."
                       : fmt::format("This is {}'s grove.", name_of(tx, grove->owner)));

  // The land takes the place of the venue's own description, and the rest follows.
  Reply& reply = describing.reply;
  const std::string& general = venue_card(tx.cards(), agent.venue).description;
  std::erase_if(reply.text,
                [&](const std::string& paragraph) { return general.contains(paragraph); });
  reply.text.insert(reply.text.begin(), text.begin(), text.end());
  reply.title = locality.name;
  reply.picture = "diorama";
  if (locality.name != locality.biome.name)
    reply.fields.push_back({"Country", locality.biome.name});
  if (auto horizon = horizon_in_words(land_of(tx), here.point()); !horizon.empty())
    reply.fields.push_back({"In the distance", std::move(horizon)});
  reply.with(LandscapeData{{here, region.at, locality.biome.id, region.site.kind}});
}

void suggest_outdoor_work(Transaction& tx, Suggesting& suggesting) {
  const Agent& agent = suggesting.agent;
  if (!is_in_wilds(tx, agent)) return;
  // The ways back to doors and quests can wait: whoever came out here came to see it.
  for (auto& [urgency, suggested] : std::exchange(suggesting.actions, {})) {
    const bool leads_away = urgency <= Urgency::onward && suggested.line != "browse";
    if (suggested.line == GoHome::verb) suggested.label = "Go Home";
    suggesting.actions.emplace(leads_away ? Urgency::later : urgency, std::move(suggested));
  }
  suggesting.suggest(Urgency::onward, "Explore", Explore{});
  if (tx.find<Settlement>(agent.place))
    suggesting.suggest(Urgency::next, "Ask what they need", AskSettlement{});
  if (check_not_barred(tx, agent.id, agent.place))
    suggesting.suggest(Urgency::next, "Build something", ShowBuilds{});
  if (!builder_of(tx, agent.id).grove && check_claimable(tx, agent.id, tx.get<Region>(agent.place)))
    suggesting.suggest(Urgency::later, "Claim this land", ClaimGrove{});
}

Reply examine_outdoors(Transaction& tx, const Examine& args) {
  const auto& agent = tx.get<Agent>(tx.sender());
  const auto within = [](int offset) { return std::clamp(offset, -1000, 1000); };
  const Cell offset{within(args.x), within(args.y), within(args.z.value_or(0))};
  // What is only a spade's depth away can be prodded for.
  const bool is_close = std::max({std::abs(offset.x), std::abs(offset.y), std::abs(offset.z)}) <= 2;
  const Tract window = is_close ? load_window(tx, agent) : perceived_window(tx, agent);
  Cell cell = shifted(whereabouts(tx, agent), offset.point() - window.origin);
  cell.z += offset.z;
  const uint8_t index = window.voxels.at(cell);
  if (!window.voxels.contains(cell.point()) || index == unseen_index)
    return refuse("not_here", "You cannot see there from where you stand.");

  Reply reply;
  reply.with(index == 0 ? BlockThere{} : BlockThere{window.palette[index].block});
  if (index != 0) {
    const BlockCard& block =
        block_card(tx.cards(), window.palette[index].block, window.palette[index].shape);
    reply.say("{}.{}{}", capitalize(block.name), block.description.empty() ? "" : " ",
              block.description);
    if (is_movable(block)) reply.fields.push_back({"Digging gives", material_of(&block)});
  }
  if (const auto [place, local] = locate_offset(tx, agent, offset); place == agent.place)
    tx.emit(Examining{agent, local, reply});
  if (reply.text.empty()) reply.say("Only air.");
  return reply;
}

double biome_fact(Transaction& tx, const AgentId& id, std::string_view biome) {
  const auto& agent = tx.get<Agent>(id);
  return is_in_wilds(tx, agent) && locality_of(tx, agent).biome.id.text == biome;
}

}  // namespace

Locality locality_of(Transaction& tx, const Agent& agent) {
  const auto& region = tx.get<Region>(agent.place);
  if (is_at_site(agent, region.site)) {
    const BiomeCard& biome = biome_card(tx.cards(), region.site.biome);
    if (const auto* settlement = tx.find<Settlement>(region.id))
      return {biome, settlement->name, settlement_in_words(*settlement)};
    if (const auto* build = tx.cards().find<BuildCard>(region.site.build))
      return {biome, build->name, build->description};
  }
  const BiomeCard& biome = land_of(tx).biome_at(whereabouts(tx, agent).point());
  return {biome, biome.name, biome.description};
}

void add_landscape(Rulebook& rulebook) {
  rulebook.listen(describe_land);
  rulebook.listen(suggest_outdoor_work);
  rulebook.take_over(sender_is_in_wilds, examine_outdoors);
  rulebook.add_fact({"biome", "biome", "Whether the agent is in that country of the Wilds."},
                    biome_fact);
}

}  // namespace labyrinth
