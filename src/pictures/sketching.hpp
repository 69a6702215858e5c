#pragma once

#include "engine/transaction.hpp"
#include "pictures/paint/sketch.hpp"

namespace labyrinth {

/// A reply's `picture`, and its `data`, from which a chart is drawn.
struct PictureRequest {
  std::string picture;
  Value data;
};

/// Only what the agent perceives. The error's code is `no_picture`.
Result<paint::Sketch> sketch_picture(Transaction& tx, const AgentId& agent,
                                     const PictureRequest& request);

}  // namespace labyrinth
