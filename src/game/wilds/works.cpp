#include "game/wilds/works.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/props/words.hpp"
#include "game/wilds/blocks.hpp"
#include "game/wilds/building_verbs.hpp"
#include "game/wilds/region.hpp"

namespace labyrinth {
namespace {

struct WorkData {
  size_t changed = 0;
  Materials stock;
};
LABYRINTH_FIELDS(WorkData, changed, stock)

/// Judges one command's bricks and lays them.
class Labour {
 public:
  Labour(Transaction& tx, const Agent& agent, Manner manner)
      : tx_(tx), agent_(agent), manner_(manner), works_(tx) {}

  Result<> lay(const Brick& brick) {
    const int reach = manner_ == Manner::forage ? foraging_reach : building_reach;
    const auto beyond = [&](int offset) { return offset < -reach || offset > reach; };
    if (beyond(brick.cell.x) || beyond(brick.cell.y) || beyond(brick.cell.z))
      return fail("out_of_reach", "You can reach {} cells each way. Go closer.", building_reach);
    const auto [place, cell] = locate_offset(tx_, agent_, brick.cell);
    const CardId there = works_.block_at(place, cell);
    if (there == brick.block) return {};
    const BlockCard* old = known_block(tx_.cards(), there);
    const bool is_liquid = old && old->shape == BlockShape::liquid;
    const bool gives_way = !there || is_liquid || (is_natural(old) && !old->matter().solid);
    if (brick.block ? !gives_way && manner_ == Manner::fill_gaps : is_liquid) return {};

    if (auto allowed = check_cell(place, cell, brick.block); !allowed) return allowed;
    if (there && !is_liquid) {
      if (auto dug = check_digging(there, old); !dug) return dug;
    }
    if (works_.set(place, cell, brick.block)) return {};
    return fail("too_many_blocks",
                "This place holds as many kinds of block as it can. Use one that is already here.");
  }

  Earthworks& works() { return works_; }
  const std::vector<std::string>& tools() const { return tools_; }

 private:
  Result<> check_cell(const PlaceId& id, Cell cell, const CardId& block) {
    const auto& place = tx_.get<Place>(id);
    if (!company_.contains(id)) {
      if (auto allowed = check_not_barred(tx_, agent_.id, id); !allowed) return allowed;
      company_[id] = agents_in(tx_, id);
    }
    const bool in_region = tx_.find<Region>(id) != nullptr;
    if (cell.x < 0 || cell.y < 0 || cell.z < (in_region ? 1 : 0) || cell.x >= place.size.x ||
        cell.y >= place.size.y || cell.z >= place.size.z) {
      return fail("out_of_bounds",
                  "That is beyond where anything can be built or dug. Try nearer to you.");
    }
    if (!in_region && (cell.point() == place.arrival || place.door_at(cell.point())))
      return fail("in_the_way",
                  "That spot is kept as it is, so that you can always get in. Try beside it.");

    const BlockCard* card = known_block(tx_.cards(), block);
    if (!card || !card->matter().solid) return {};
    for (const auto* other : company_[id]) {
      const Cell feet = other->position;
      if (other->id != agent_.id && is_awake(tx_, *other) && feet.point() == cell.point() &&
          (cell.z == feet.z || cell.z == feet.z + 1)) {
        return fail("in_the_way", "{} is standing there. Ask them to move.",
                    name_of(tx_, other->id));
      }
    }
    return {};
  }

  Result<> check_digging(const CardId& id, const BlockCard* block) {
    if (!add_once(diggable_, id)) return {};
    if (!block || !is_movable(*block)) {
      return fail("immovable", "Nothing will shift the {}. Work around it.",
                  block ? block->name : id.text);
    }
    const auto tool = tool_for(tx_, agent_.id, id);
    if (!tool) return std::unexpected(tool.error());
    if (*tool) add_once(tools_, the(static_cast<const PropCard&>(**tool)));
    return {};
  }

  Transaction& tx_;
  const Agent& agent_;
  Manner manner_;
  Earthworks works_;
  std::map<PlaceId, std::vector<const Agent*>> company_;
  std::vector<CardId> diggable_;
  std::vector<std::string> tools_;
};

std::optional<Reply> refuse_shortfall(Transaction& tx, const Agent& agent, const Materials& yield) {
  Materials lacking;
  for (const auto& [material, amount] : yield) {
    const int left = amount_of(builder_of(tx, agent.id).stock, material) + amount;
    if (amount < 0 && left < 0) lacking[material] = left;
  }
  if (lacking.empty()) return std::nullopt;
  Reply reply = refuse("needs_materials",
                       "For that you need another {}. Dig some, or gather it in the Wilds.",
                       list_materials(tx.cards(), lacking, -1));
  for (const auto& [material, amount] : lacking) {
    if (is_in_wilds(tx, agent)) reply.offer("Gather " + material, Gather{material});
  }
  return reply;
}

void log_handiwork(Transaction& tx, const AgentId& author, const Alterations& alterations) {
  auto& builder = tx.open<Builder>(author);
  tx.put(Handiwork{handiwork_key(author, builder.next_work++), alterations});
  if (builder.next_work - builder.first_work > Handiwork::most_kept)
    tx.erase<Handiwork>(handiwork_key(author, builder.first_work++));
}

}  // namespace

std::string handiwork_key(const AgentId& author, int number) {
  return fmt::format("{}/{}", author.text, number);
}

Result<> check_building_ground(Transaction& tx, const Agent& agent) {
  const VenueCard& home = home_venue(tx.cards());
  const bool is_own = (agent.venue == home.id && home.personal) ||
                      venue_card(tx.cards(), agent.venue).origin.author == agent.id;
  if (is_in_wilds(tx, agent) || (agent.elsewhere.empty() && is_own)) return {};
  return fail("cannot_build",
              "This place is not yours to alter. You can dig and build at Home, in a venue that "
              "you have penned, and in the Wilds.");
}

Result<> check_not_barred(Transaction& tx, const AgentId& agent, const PlaceId& place) {
  const auto* region = tx.find<Region>(place);
  const Grove* grove = region ? grove_at(tx, region->at) : nullptr;
  if (!grove || grove->owner == agent || contains(grove->guests, agent)) return {};
  return fail("grove", "That is in {0}'s grove. Ask {0} to invite you, or build beyond it.",
              name_of(tx, grove->owner));
}

Result<const Card*> tool_for(Transaction& tx, const AgentId& agent, const CardId& id) {
  const BlockCard* block = known_block(tx.cards(), id);
  if (!block || block->tool.empty()) return nullptr;
  const std::string use = fold(block->tool);
  for (const auto* prop : carried_by(tx, agent)) {
    if (contains(card_of(tx, *prop).utility, use)) return &card_of(tx, *prop);
  }
  std::string hint;
  for (const auto& [tag, where] :
       {std::pair{"tag:wilds-kit", "One is handed to all who go out into the Wilds."},
        std::pair{"tag:wilds-gift", "The people of any settlement will give you one."}}) {
    for (const auto* card : tx.cards().listed<PropCard>(tag)) {
      if (hint.empty() && contains(card->utility, use))
        hint = fmt::format(", such as {}. {}", a(*card), where);
    }
  }
  return fail("needs_tool", "For {} you need something that can {}{}", block->name, use,
              hint.empty() ? "." : hint);
}

std::pair<PlaceId, Cell> locate_offset(Transaction& tx, const Agent& agent, Cell offset) {
  const bool outdoors = is_in_wilds(tx, agent);
  Cell cell = shifted(outdoors ? whereabouts(tx, agent) : agent.position, offset.point());
  cell.z += offset.z;
  if (!outdoors) return {agent.place, cell};
  const Point region = region_of(cell.point());
  return {region_at(tx, region).id, relative_to(corner_of(region), cell)};
}

std::string list_materials(const Catalogue& cards, const Materials& materials, int sign) {
  std::vector<std::string> parts;
  for (const auto& [material, amount] : materials) {
    if (amount * sign <= 0) continue;
    const auto* block = cards.find<BlockCard>(material);
    parts.push_back(fmt::format("{} {}", amount * sign,
                                block && block->material.empty() ? block->name : material));
  }
  return join_prose(parts);
}

void settle_accounts(Transaction& tx, const AgentId& author, const Alterations& alterations) {
  constexpr size_t most_builders_noted = 32;
  auto& stock = tx.open<Builder>(author).stock;
  for (const auto& [material, amount] : yield_of(tx.cards(), alterations)) {
    stock[material] += amount;
    if (stock[material] == 0) stock.erase(material);
  }
  const auto is_built = [&](const CardId& id) {
    const BlockCard* block = known_block(tx.cards(), id);
    return block && is_movable(*block) && !is_natural(block);
  };
  for (const auto& [place, altered] : alterations) {
    if (!tx.find<Region>(place)) continue;
    auto& placed = tx.open<Region>(place).placed;
    for (const auto& each : altered) placed[author] += is_built(each.after) - is_built(each.before);
    std::erase_if(placed, [](const auto& each) { return each.second <= 0; });
    if (placed.size() > most_builders_noted)
      placed.erase(
          std::ranges::min_element(placed, {}, [](const auto& each) { return each.second; }));
  }
}

Reply do_work(Transaction& tx, const Agent& agent, const std::vector<Brick>& bricks,
              Manner manner) {
  if (const auto ground = check_building_ground(tx, agent); !ground) return refuse(ground.error());
  Labour labour(tx, agent, manner);
  for (const auto& brick : bricks) {
    if (const auto laid = labour.lay(brick); !laid) return refuse(laid.error());
  }
  Earthworks& works = labour.works();
  if (works.count() == 0) {
    return refuse(
        "nothing_to_do", "{}",
        bricks.empty() || !bricks.front().block
            ? "There is nothing there to dig. Z is up, so the ground beside you is at 1 0 -1."
            : "There is no room there. Dig first, or pick an empty cell.");
  }
  const Materials yield = yield_of(tx.cards(), works.alterations());
  if (auto refusal = refuse_shortfall(tx, agent, yield)) return std::move(*refusal);
  settle_accounts(tx, agent.id, works.alterations());
  log_handiwork(tx, agent.id, works.alterations());
  works.finish();

  std::vector<std::string> results;
  if (!labour.tools().empty()) results.push_back("use " + join_prose(labour.tools()));
  if (const auto spent = list_materials(tx.cards(), yield, -1); !spent.empty())
    results.push_back("spend " + spent);
  if (const auto gained = list_materials(tx.cards(), yield, 1); !gained.empty())
    results.push_back("gain " + gained);
  Reply reply;
  if (!results.empty()) reply.say("You {}.", join_prose(results));
  return reply.with(WorkData{works.count(), builder_of(tx, agent.id).stock});
}

}  // namespace labyrinth
