#include "game/places/places.hpp"

#include "game/places/perception.hpp"
#include "space/walking.hpp"

namespace labyrinth {
namespace {

void audit_place(Transaction& tx, const Place& place, Findings& findings) {
  if (!footing(load_voxels(tx, place), place.arrival))
    findings.emplace_back("has nowhere to arrive");
}

}  // namespace

void add_places(Rulebook& rulebook) {
  rulebook.vocabulary.add_kind<VenueCard>();
  rulebook.vocabulary.add_kind<RoomsetCard>();
  rulebook.vocabulary.add_kind<BlockCard>();
  rulebook.vocabulary.add_rules<SightRules>();
  rulebook.add_audit(audit_place);
  rulebook.add_record<Chunk>();
  rulebook.add_record<Seen>();
}

}  // namespace labyrinth
