#pragma once

#include "engine/transaction.hpp"

namespace labyrinth {

/// Asks who has lately spoken under an alias. Whoever keeps masks adds the lines, newest first.
struct Unmasking {
  struct Line {
    AgentId speaker;
    std::string words;
    Time at{};
  };

  std::string_view alias;
  size_t limit = 0;
  std::vector<Line> lines;
};

inline bool is_known_mask(Transaction& tx, std::string_view alias) {
  return !tx.emit(Unmasking{alias, 1}).lines.empty();
}

}  // namespace labyrinth
