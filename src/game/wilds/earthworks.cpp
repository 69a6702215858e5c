#include "game/wilds/earthworks.hpp"

#include <algorithm>

#include "game/places/chunks.hpp"
#include "game/wilds/blocks.hpp"
#include "game/wilds/tract.hpp"
#include "space/walking.hpp"

namespace labyrinth {
namespace {

void find_feet(Transaction& tx, const Place& place, const Voxels& voxels) {
  for (const auto* agent : tx.query(Agent::by_place, place.id, {.limit = max_query_limit})) {
    if (can_stand(voxels, agent->position)) continue;
    Cell feet = agent->position;
    while (feet.z > 0 && !voxels.matter_at(feet).solid && !can_stand(voxels, feet)) --feet.z;
    auto found = nearest_footing(voxels, feet);
    tx.edit(*agent).position = found ? *found : footing(voxels, place.arrival).value();
  }
}

}  // namespace

Earthworks::OpenPlace& Earthworks::open(const PlaceId& id) {
  if (const auto known = places_.find(id); known != places_.end()) return known->second;
  const auto& place = tx_.get<Place>(id);
  OpenPlace opened{place.palette, {place.size, std::vector<Matter>(256)}};
  for (const Cell chunk : opened.voxels.chunks()) load_chunk(tx_, id, chunk, opened.voxels, chunk);
  return places_[id] = std::move(opened);
}

CardId Earthworks::block_at(const PlaceId& place, Cell cell) {
  const OpenPlace& opened = open(place);
  return opened.palette.at(opened.voxels.at(cell)).block;
}

bool Earthworks::set(const PlaceId& place, Cell cell, const CardId& block) {
  CardId before = block_at(place, cell);
  OpenPlace& opened = open(place);
  if (before == block || !opened.voxels.contains(cell)) return true;
  const BlockCard* card = known_block(tx_.cards(), block);
  if (block && !card) return false;
  const auto index = card ? enter_in(opened.palette, entry_for(*card)) : uint8_t{0};
  if (!index) return false;
  opened.voxels.set(cell, *index);
  alterations_[place].push_back({cell, std::move(before), block});
  return true;
}

size_t Earthworks::count() const {
  size_t count = 0;
  for (const auto& [place, altered] : alterations_) count += altered.size();
  return count;
}

void Earthworks::finish() {
  for (const auto& [id, altered] : alterations_) {
    const OpenPlace& opened = places_.at(id);
    std::set<Cell> chunks;
    for (const auto& each : altered) {
      constexpr int side = Voxels::chunk_side;
      chunks.insert({each.cell.x / side, each.cell.y / side, each.cell.z / side});
    }
    for (const Cell chunk : chunks) store_chunk(tx_, id, opened.voxels, chunk);
    auto& place = tx_.open<Place>(id);
    place.palette = opened.palette;
    if (const auto* region = tx_.find<Region>(id)) ++tx_.edit(*region).edits;

    Voxels voxels = empty_voxels(place);
    std::ranges::copy(opened.voxels.indices(), voxels.indices().begin());
    find_feet(tx_, place, voxels);
    tx_.emit(Reshaped{id, voxels});
  }
}

Materials yield_of(const Catalogue& cards, const Alterations& alterations) {
  std::map<CardId, int> blocks;
  for (const auto& [place, altered] : alterations) {
    for (const auto& each : altered) {
      ++blocks[each.before];
      --blocks[each.after];
    }
  }
  Materials yield;
  for (const auto& [block, count] : blocks) yield[material_of(known_block(cards, block))] += count;
  std::erase_if(yield, [](const auto& each) { return each.first.empty() || each.second == 0; });
  return yield;
}

}  // namespace labyrinth
