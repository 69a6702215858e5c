#pragma once

#include "engine/record.hpp"
#include "engine/reply.hpp"

// The records that the engine keeps for itself.
namespace labyrinth {

/// How far each stream of one owner's dice has been rolled.
struct DiceCounts {
  static constexpr std::string_view kind = "dice";

  std::string id;
  std::vector<uint64_t> rolled;  ///< By Stream.
};
LABYRINTH_FIELDS(DiceCounts, id, rolled)

/// What befell an agent outside their own commands.
struct Tidings {
  static constexpr std::string_view kind = "tidings";
  static constexpr size_t most_kept = 40;

  AgentId id;
  std::vector<std::string> text;
};
LABYRINTH_FIELDS(Tidings, id, text)

struct RememberedRequest {
  std::string id;
  Time at{};
};
LABYRINTH_FIELDS(RememberedRequest, id, at)

/// An account's latest requests, in a ring. Their replies are apart, so that only one is written.
struct Requests {
  static constexpr std::string_view kind = "requests";
  static constexpr Index<Requests> by_age{"requests.age"};
  static constexpr size_t most_kept = 16;
  static constexpr Duration kept_for = std::chrono::minutes(15);

  AgentId id;
  std::vector<RememberedRequest> ring;
  size_t next = 0;

  /// By the latest request, rounded down so that few commands move the entry.
  void list_in(Listings& listings) const {
    Time latest{};
    for (const auto& request : ring) latest = std::max(latest, request.at);
    listings.add(by_age, {}, sortable(latest / kept_for * kept_for));
  }
};
LABYRINTH_FIELDS(Requests, id, ring, next)

struct RememberedReply {
  static constexpr std::string_view kind = "reply";

  std::string id;  ///< The account and the position in its ring.
  Bytes encoded;   ///< As CBOR, which takes a fifth of the memory. Few are ever read.

  void write(const Reply& reply);
  Reply read() const;
};
LABYRINTH_FIELDS(RememberedReply, id, encoded)

}  // namespace labyrinth
