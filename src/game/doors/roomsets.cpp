#include "game/doors/roomsets.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"

namespace labyrinth {
namespace {

bool has_found(const Catalogue& cards, const Chart& chart, const CardId& roomset) {
  const auto found = found_roomsets(cards, chart);
  return std::ranges::find(found, roomset, &Nameable::id) != found.end();
}

}  // namespace

std::vector<CardId> starting_roomsets(const Catalogue& cards) {
  std::vector<CardId> roomsets;
  for (const auto* roomset : cards.all<RoomsetCard>()) {
    if (roomset->starter) roomsets.push_back(roomset->id);
  }
  if (!roomsets.empty()) return roomsets;
  for (const auto* venue : cards.all<VenueCard>()) {
    if (venue->roomset && add_once(roomsets, venue->roomset) && roomsets.size() == fewest_slots)
      break;
  }
  return roomsets;
}

std::vector<Nameable> found_roomsets(const Catalogue& cards, const Chart& chart) {
  auto ids = starting_roomsets(cards);
  for (const auto& id : chart.roomsets) add_once(ids, id);
  for (const auto& id : chart.found_roomsets) {
    if (!cards.listed<VenueCard>("roomset:" + id.text).empty()) add_once(ids, id);
  }
  std::vector<Nameable> roomsets;
  roomsets.reserve(ids.size());
  for (const auto& id : ids) roomsets.push_back({id, roomset_name(cards, id)});
  return roomsets;
}

int slots_of(const Catalogue& cards, const Chart& chart) {
  const auto at_birth = std::max<size_t>(fewest_slots, starting_roomsets(cards).size());
  return static_cast<int>(std::min<size_t>(most_slots, at_birth + chart.slot_finds.size()));
}

std::string roomset_name(const Catalogue& cards, const CardId& roomset) {
  const auto* card = cards.find<RoomsetCard>(roomset);
  return card ? card->name : capitalize(roomset);
}

bool is_ordinary(const VenueCard& room) {
  return contains(room.listings(), "ordinary:" + room.roomset.text);
}

RoomsSeen rooms_seen(const Catalogue& cards, const Chart& chart, std::string_view roomset) {
  RoomsSeen rooms;
  for (const auto& venue : chart.visited) {
    const VenueCard& room = venue_card(cards, venue);
    rooms.seen += room.roomset.text == roomset && is_ordinary(room);
  }
  const auto ordinary = cards.listed<VenueCard>(fmt::format("ordinary:{}", roomset)).size();
  rooms.unseen = static_cast<int>(ordinary) - rooms.seen;
  return rooms;
}

bool find_roomset(Transaction& tx, const AgentId& agent, const RoomsetCard& roomset) {
  const auto& chart = tx.get<Chart>(agent);
  if (has_found(tx.cards(), chart, roomset.id) ||
      !add_once(tx.edit(chart).found_roomsets, roomset.id)) {
    return false;
  }
  tx.tell(agent,
          Reply{}.say("A new roomset for your Shuffler: {}. {}{}Plug it in at Home.", roomset.name,
                      roomset.description, roomset.description.empty() ? "" : " "));
  return true;
}

bool find_slot(Transaction& tx, const AgentId& agent, std::string_view word) {
  const auto& chart = tx.get<Chart>(agent);
  if (slots_of(tx.cards(), chart) == most_slots || !add_once(tx.edit(chart).slot_finds, fold(word)))
    return false;
  tx.tell(agent, Reply{}.say("Far away at Home, something clicks. Your Shuffler now has {} slots.",
                             slots_of(tx.cards(), chart)));
  return true;
}

void add_roomset_facts(Rulebook& rulebook) {
  using Text = std::string_view;
  using Who = const AgentId&;
  rulebook.add_fact({"plugged", "roomset", "Whether the roomset is plugged in."},
                    [](Transaction& tx, Who who, Text roomset) -> double {
                      return contains(tx.get<Chart>(who).roomsets, CardId(roomset));
                    });
  rulebook.add_fact({"found", "roomset", "Whether the agent has the roomset."},
                    [](Transaction& tx, Who who, Text roomset) -> double {
                      return has_found(tx.cards(), tx.get<Chart>(who), CardId(roomset));
                    });
  rulebook.add_fact({"slots", "", "The Shuffler's slots, from 3 to 7."},
                    [](Transaction& tx, Who who, Text) -> double {
                      return slots_of(tx.cards(), tx.get<Chart>(who));
                    });
  rulebook.add_fact({"seen", "roomset", "Its ordinary rooms visited in this life."},
                    [](Transaction& tx, Who who, Text roomset) -> double {
                      return rooms_seen(tx.cards(), tx.get<Chart>(who), roomset).seen;
                    });
  rulebook.add_fact({"unseen", "roomset", "Its ordinary rooms not visited in this life."},
                    [](Transaction& tx, Who who, Text roomset) -> double {
                      return rooms_seen(tx.cards(), tx.get<Chart>(who), roomset).unseen;
                    });
}

}  // namespace labyrinth
