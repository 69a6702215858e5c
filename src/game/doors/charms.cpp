#include "game/doors/charms.hpp"

#include <algorithm>

#include "cards/card_context.hpp"

namespace labyrinth {
namespace {

int within_alignment(int alignment) {
  return std::clamp(alignment, -strongest_alignment, strongest_alignment);
}

}  // namespace

void CharmCard::prepare(CardContext& context) {
  context.within("alignment", alignment, -strongest_alignment, strongest_alignment);
  if (alignment != 0 && !prop)
    context.error("alignment", R"(it counts while a prop is carried, so name a "prop")");
}

void CharmCard::check(const Catalogue& cards, CardContext& context) const {
  context.require(cards, "prop", "prop", prop, Severity::warning);
  context.require<RoomsetCard>(cards, "roomset", roomset, Severity::warning);
}

DoorBias::DoorBias(const Catalogue& cards, Standpoint& standpoint)
    : cards_(cards), standpoint_(standpoint) {
  for (const auto* charm : cards.all<CharmCard>()) {
    if (charm->weight.empty() || (charm->prop && standpoint.read("carries", charm->prop) == 0))
      continue;
    if (standpoint.weigh(charm->when) != 0) working_.push_back(charm);
  }
}

double DoorBias::of(const VenueCard& room) {
  if (!roomset_ || *roomset_ != room.roomset) {
    roomset_ = &room.roomset;
    by_doors_ = {};
  }
  auto& known = by_doors_.at(static_cast<size_t>(room.door_count()));
  if (!known) known = reckon(room);
  return *known;
}

double DoorBias::reckon(const VenueCard& room) {
  const auto* roomset = cards_.find<RoomsetCard>(room.roomset);
  const bool has_token =
      roomset && roomset->token && standpoint_.read("carries", roomset->token) != 0;
  double bias = has_token ? 2 : 1;
  for (const auto* charm : working_) {
    if (charm->roomset && charm->roomset != room.roomset) continue;
    bias = std::clamp(bias * standpoint_.weigh(charm->weight, &room), 0.0, Formula::max_value);
  }
  return bias;
}

int alignment_of(Transaction& tx, const AgentId& agent) {
  int alignment = tx.get<Chart>(agent).alignment;
  for (const auto* charm : tx.cards().all<CharmCard>()) {
    if (charm->alignment != 0 && tx.rulebook().read_fact(tx, agent, "carries", charm->prop) != 0)
      alignment += charm->alignment;
  }
  return within_alignment(alignment);
}

bool shift_alignment(Transaction& tx, const AgentId& agent, int by) {
  auto& chart = tx.open<Chart>(agent);
  const int before = chart.alignment;
  chart.alignment =
      within_alignment(before + std::clamp(by, -2 * strongest_alignment, 2 * strongest_alignment));
  if (chart.alignment == before) return false;
  tx.tell(agent, Reply{}.say("Your shadow {} a little. The doors will notice.",
                             by > 0 ? "pales" : "deepens"));
  return true;
}

void add_charms(Rulebook& rulebook) {
  using Text = std::string_view;
  using Who = const AgentId&;
  rulebook.vocabulary.add_kind<CharmCard>();
  rulebook.add_fact({"alignment", "", "From -9, dark, to 9, light."},
                    [](Transaction& tx, Who who, Text) -> double { return alignment_of(tx, who); });
  rulebook.add_fact(
      {"light", "", "Whether the alignment is above 0."},
      [](Transaction& tx, Who who, Text) -> double { return alignment_of(tx, who) > 0; });
  rulebook.add_fact(
      {"dark", "", "Whether the alignment is below 0."},
      [](Transaction& tx, Who who, Text) -> double { return alignment_of(tx, who) < 0; });
}

}  // namespace labyrinth
