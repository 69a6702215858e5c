#pragma once

#include "base/result.hpp"

namespace labyrinth {

/// The services that a host has connected. An empty address, the default, means none.
struct Outside {
  std::string ipfs;
  std::string model;
  std::string model_key;
};

/// From IPFS_API_URL, ELIZA_MODEL_URL and ELIZA_MODEL_KEY.
Result<Outside> outside_from_environment();

}  // namespace labyrinth
