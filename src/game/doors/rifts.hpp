#pragma once

#include "game/agents/agent.hpp"

namespace labyrinth {

struct RiftRules {
  Duration rift_lifetime = std::chrono::hours(1);
};
LABYRINTH_FIELDS(RiftRules, rift_lifetime)

struct CrossRift {
  static constexpr std::string_view verb = "cross";
  std::optional<int> rift;
};
LABYRINTH_FIELDS(CrossRift, rift)

/// A rift, as one of its two venues has it.
struct RiftMouth {
  CardId to;
  Time closes{};
};
LABYRINTH_FIELDS(RiftMouth, to, closes)

/// Joins two shared venues for everyone, by default for `rift_lifetime`, and tells those who are
/// there. A rift that joins them already stays open the longer.
Result<> open_rift(Transaction& tx, const VenueCard& one, const VenueCard& other,
                   std::optional<Duration> lasting = std::nullopt);

/// Those open in a venue now, the oldest first.
std::vector<RiftMouth> rifts_in(Transaction& tx, const CardId& venue);

Reply cross_rift(Transaction& tx, Agent& agent, const CrossRift& args);

void add_rifts(Rulebook& rulebook);

}  // namespace labyrinth
