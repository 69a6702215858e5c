#pragma once

#include "engine/transaction.hpp"
#include "pictures/paint/sketch.hpp"

// Players' assets, as far as the viewer may see them. Whatever they may not is empty.
namespace labyrinth {

Result<paint::Sketch> sketch_asset(Transaction& tx, const AgentId& viewer,
                                   std::string_view address);

/// The image of the venue where the viewer stands.
Bytes venue_artwork(Transaction& tx, const AgentId& viewer);

/// `kind` is an asset's; `prop` is what equipment is drawn for.
Bytes portrait_artwork(Transaction& tx, const AgentId& viewer, const AgentId& sitter,
                       std::string_view kind, const CardId& prop = {});

}  // namespace labyrinth
