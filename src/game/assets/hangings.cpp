#include "game/assets/hangings.hpp"

#include "game/agents/looking.hpp"
#include "game/assets/verbs.hpp"
#include "game/workshop/pen.hpp"
#include "game/workshop/verbs.hpp"

// Assets as the images of venues.
namespace labyrinth::assets {
namespace {

/// The one that they stand in, or else their first.
const workshop::Writing* venue_penned_by(Transaction& tx, const Agent& agent) {
  const workshop::Writing* found = nullptr;
  for (const auto* each : workshop::writings_by(tx, agent.id)) {
    if (each->card_kind != VenueCard::kind || !each->is_in_use() || each->proposal) continue;
    if (!found || each->id == agent.venue) found = each;
  }
  return found;
}

Reply hang_asset(Transaction& tx, const Agent& agent, const Hang& args) {
  const auto asset = find_asset(tx, args.asset);
  if (!asset) return refuse(asset.error());
  const auto* venue = venue_penned_by(tx, agent);
  if (!venue) {
    return refuse("no_venue", "You have no venue to hang it in.")
        .offer("Write one", workshop::Pen{"venue"});
  }
  Value card = venue->latest().fields;
  card.set("id", venue->id.text);
  card.set("image", std::string(pointer_prefix) + (*asset)->id);
  tx.edit(**asset).unused_since.reset();
  return workshop::submit_card(tx, {agent.id, venue->card_kind, card});
}

void vet_hanging(Transaction& tx, workshop::Vetting& vetting) {
  if (vetting.kind.kind != VenueCard::kind) return;
  const std::string& image = static_cast<const VenueCard&>(vetting.card).image;
  if (!image.starts_with(pointer_prefix)) return;
  const Asset* asset = asset_pointed_to(tx, image);
  if (!asset) {
    // Only a warning, so that losing its picture does not stop a venue from being edited.
    vetting.problems.push_back({"", "image", "This world has no such asset, so none is shown."});
  } else if (asset->waiting || asset->role != AssetKind::background) {
    vetting.problems.push_back(
        {"not_allowed", "image", "A venue's image must be a background from the gallery."});
  }
}

void show_hanging(Transaction& tx, Describing& describing) {
  auto& image = describing.reply.image;
  if (!image || !image->starts_with(pointer_prefix)) return;
  const Agent& agent = describing.agent;
  const Asset* asset = hanging_in(tx, venue_card(tx.cards(), agent.venue), agent.id);
  image.reset();
  if (!asset) return;
  image = std::string(route_prefix) + asset->id;
  describing.reply.say("The picture is “{}”, by {}.", asset->name, name_of(tx, asset->author));
}

}  // namespace

const Asset* hanging_in(Transaction& tx, const VenueCard& venue, const AgentId& viewer) {
  const Asset* asset = asset_pointed_to(tx, venue.image);
  const bool is_shown =
      asset && !asset->waiting && may_see(tx, viewer, *asset) && is_welcome(tx, viewer, venue);
  return is_shown ? asset : nullptr;
}

void add_hangings(Rulebook& rulebook) {
  rulebook.add_verb({.help = "Make a background from the gallery the image of your venue."},
                    hang_asset);
  rulebook.listen(vet_hanging);
  rulebook.listen(show_hanging);
}

}  // namespace labyrinth::assets
