#pragma once

#include "game/places/place.hpp"

namespace labyrinth {

/// Reads a stored chunk of `place` into the chunk `to` of `voxels`; see Voxels::unpack_chunk.
void load_chunk(Transaction& tx, const PlaceId& place, Cell chunk, Voxels& voxels, Cell to,
                std::span<const uint8_t> renumbering = {});

void store_chunk(Transaction& tx, const PlaceId& place, const Voxels& voxels, Cell chunk);

/// With its chunks. Nothing may be left in it.
void erase_place(Transaction& tx, const Place& place);

}  // namespace labyrinth
