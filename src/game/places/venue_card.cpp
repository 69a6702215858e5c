#include "game/places/venue_card.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "cards/card_context.hpp"
#include "cards/catalogue.hpp"
#include "game/places/layout.hpp"

namespace labyrinth {
namespace {

const VenueCard& tagged_or_default(const Catalogue& cards, std::string_view listing) {
  const auto& tagged = cards.listed<VenueCard>(listing);
  return tagged.empty() ? *default_venue(cards) : *tagged.back();
}

}  // namespace

void VenueCard::prepare(CardContext& context) {
  context.within("discovery", discovery, 0, 100);
  // A room that a door leads to needs one for the way back.
  if (doors == 0 && (roomset || !channel.empty() || has_tag("anywhere"))) doors = 1;
  context.within("doors", doors, 0, most_doors - static_cast<double>(exits.size()));
  context.within("alignment", alignment, -9, 9);
  for (auto& exit : exits) strip_venue_prefix(exit.to);
  context.compile(on_enter, "on_enter");
}

void VenueCard::check(const Catalogue& cards, CardContext& context) const {
  for (size_t at = 0; at < exits.size(); ++at) {
    const auto field = fmt::format("exits.{}.to", at);
    if (!exits[at].to) context.error(field, "an exit must lead to a venue");
    context.require<VenueCard>(cards, field, exits[at].to);
  }
  // A world without roomset cards plugs in whichever its venues name.
  if (!cards.all<RoomsetCard>().empty()) {
    context.require<RoomsetCard>(cards, "roomset", roomset, Severity::warning);
  }
  if (layout) check_layout(cards, *this, context);
  if (default_ && default_venue(cards) != this) {
    context.warn("default", fmt::format("\"{}\" is the default venue too, and wins",
                                        default_venue(cards)->name));
  }
}

std::vector<std::string> VenueCard::listings() const {
  std::vector<std::string> keys;
  if (default_) keys.emplace_back("default");
  if (roomset) keys.push_back("roomset:" + roomset.text);
  if (roomset && !has_tag("town") && !has_tag("temple") && !has_tag("secret"))
    keys.push_back("ordinary:" + roomset.text);
  for (const auto& each : channel) {
    CardId named(each);
    strip_venue_prefix(named);
    add_once(keys, "channel:" + slug(named));
  }

  return keys;
}

const VenueCard& venue_card(const Catalogue& cards, const CardId& id) {
  static const VenueCard forgotten = [] {
    VenueCard card{
        {.name = "A Forgotten Place",
         .description =
             "Dust sheets cover everything. Whoever dreamed this place has stopped, for now."}};
    card.doors = 0;
    return card;
  }();
  const auto* card = cards.find<VenueCard>(id);
  return card ? *card : forgotten;
}

const VenueCard* default_venue(const Catalogue& cards) {
  if (const auto& marked = cards.listed<VenueCard>("default"); !marked.empty())
    return marked.back();
  if (const auto& starts = cards.listed<VenueCard>("tag:start"); !starts.empty())
    return starts.front();
  return cards.all<VenueCard>().empty() ? nullptr : cards.all<VenueCard>().front();
}

std::vector<const VenueCard*> starting_venues(const Catalogue& cards) {
  const auto& tagged = cards.listed<VenueCard>("tag:start");
  return tagged.empty() ? std::vector{default_venue(cards)} : tagged;
}

const VenueCard& home_venue(const Catalogue& cards) {
  return tagged_or_default(cards, "tag:home");
}

const VenueCard& garden_venue(const Catalogue& cards) {
  return tagged_or_default(cards, "tag:garden");
}

void strip_venue_prefix(CardId& id) {
  constexpr std::string_view prefix = "venue:";
  auto text = trim(id.text);
  if (fold(text).starts_with(prefix)) text = trim(text.substr(prefix.size()));
  id = CardId(text);
}

std::string venue_listing(const CardId& venue) {
  return "venue:" + venue.text;
}

std::vector<std::string> venue_listings(const std::vector<CardId>& venues) {
  std::vector<std::string> keys(venues.size());
  std::ranges::transform(venues, keys.begin(), venue_listing);
  return keys;
}

}  // namespace labyrinth
