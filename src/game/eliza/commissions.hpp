#pragma once

#include "game/eliza/stitching.hpp"

// Requests that wait for the host's language model. The rules only store them: a server takes one,
// asks the model, and brings back the answer. If none comes in time, she stitches.
namespace labyrinth::eliza {

struct Commission {
  static constexpr std::string_view kind = "commission";
  static constexpr Index<Commission> untaken{"commission.untaken"};

  AgentId id;
  Brief brief;
  Time at{};
  bool taken = false;

  void list_in(Listings& listings) const {
    if (!taken) listings.add(untaken, {}, sortable(at));
  }
};
LABYRINTH_FIELDS(Commission, id, brief, at, taken)

struct ModelPrompt {
  AgentId patron;
  Time at{};  ///< With `patron`, names the commission.
  std::string model;
  std::string instructions;
  std::string request;
};

/// The one that has waited longest, which no other node will then take.
std::optional<ModelPrompt> take_commission(Transaction& tx);

/// Publishes the model's card or, if that will not do, one that she stitches. Gives what was wrong
/// with the answer, if anything. An answer that comes too late is dropped.
std::optional<Error> deliver_commission(Transaction& tx, const ModelPrompt& prompt,
                                        std::string_view answer);

/// Stitches for a request, and says what came of it.
Reply stitch_for(Transaction& tx, const AgentId& patron, const Brief& brief);

void open_commission(Transaction& tx, const AgentId& patron, const Brief& brief);
void add_commissions(Rulebook& rulebook);

}  // namespace labyrinth::eliza
