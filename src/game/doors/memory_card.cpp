#include "game/doors/memory_card.hpp"

#include "base/lists.hpp"
#include "cards/card_context.hpp"
#include "cards/catalogue.hpp"

namespace labyrinth {
namespace {

std::vector<CardId> rooms_on_paths(const MemoryCard& memory) {
  std::vector<CardId> rooms;
  for (const auto& path : memory.paths) {
    for (const auto& room : path) add_once(rooms, room);
  }
  return rooms;
}

/// By its own paths, and by the exits of the venues on them.
std::vector<CardId> joined_to_town(const Catalogue& cards, const MemoryCard& memory) {
  std::vector joined{memory.town};
  for (size_t next = 0; next < joined.size() && next < 2 * MemoryCard::most_steps; ++next) {
    for (const auto& exit : venue_card(cards, joined[next]).exits) add_once(joined, exit.to);
    for (const auto& link : memory_links(cards, joined[next])) {
      if (!link.seam) add_once(joined, link.to);
    }
  }
  return joined;
}

void check_paths(const Catalogue& cards, const MemoryCard& memory, CardContext& context) {
  const auto joined = joined_to_town(cards, memory);
  const auto rooms = rooms_on_paths(memory);
  for (const auto& room : rooms) {
    context.require<VenueCard>(cards, "paths", room);
    const auto complain = [&](std::string_view fault) {
      context.error("paths", fmt::format("\"{}\" {}", room.text, fault));
    };
    if (const auto* owner = memory_of(cards, room); owner != &memory)
      complain(fmt::format("belongs to \"{}\"; join the two with \"touches\"", owner->name));
    if (!contains(joined, room)) complain("cannot be reached from the town");
    if (venue_card(cards, room).has_tag("home")) complain("is Home, which no Memory can hold");
    if (venue_card(cards, room).exits.size() + memory_links(cards, room).size() >
        VenueCard::most_doors) {
      complain(fmt::format("would have more than {} exits and doors", VenueCard::most_doors));
    }
  }
  if (!contains(rooms, memory.town)) context.error("town", "the town must be on one of the paths");
  if (memory.temple && !contains(joined, memory.temple))
    context.error("temple", "no path leads to the Temple");
}

}  // namespace

void MemoryCard::prepare(CardContext& context) {
  size_t steps = touches.size();
  for (const auto& path : paths) {
    steps += path.size();
    if (path.size() < 2)
      context.error("paths", R"(a path names two venues or more: [["a", "b"], ["b", "c"]])");
    if (std::ranges::adjacent_find(path) != path.end())
      context.error("paths", "a path cannot join a venue to itself");
  }
  if (steps > most_steps)
    context.error("paths", fmt::format("a Memory has at most {} steps", most_steps));
  if (!town || !key) context.error("", R"(a Memory needs a "town" and a "key")");
}

void MemoryCard::check(const Catalogue& cards, CardContext& context) const {
  context.require(cards, "prop", "key", key, Severity::error);
  check_paths(cards, *this, context);
  for (size_t at = 0; at < touches.size(); ++at) {
    const auto* far = memory_of(cards, touches[at].to);
    if (memory_of(cards, touches[at].from) != this)
      context.error(fmt::format("touches.{}.from", at), "should be a room on this Memory's paths");
    if (!far || far == this)
      context.error(fmt::format("touches.{}.to", at), "should be a room on another Memory's paths");
  }
}

std::vector<std::string> MemoryCard::listings() const {
  std::vector keys{"key:" + key.text};
  for (const auto& room : rooms_on_paths(*this)) {
    keys.push_back("room:" + room.text);
    keys.push_back("joins:" + room.text);
  }
  for (const auto& seam : touches) add_once(keys, "joins:" + seam.to.text);
  return keys;
}

const MemoryCard* memory_of(const Catalogue& cards, const CardId& venue) {
  const auto& memories = cards.listed<MemoryCard>("room:" + venue.text);
  return memories.empty() ? nullptr : memories.front();
}

std::vector<MemoryLink> memory_links(const Catalogue& cards, const CardId& venue) {
  std::vector<MemoryLink> links;
  const auto link = [&](const CardId& one, const CardId& other, const MemorySeam* seam) {
    if (one != venue && other != venue) return;
    const CardId& far = one == venue ? other : one;
    if (std::ranges::none_of(links, [&](const auto& each) { return each.to == far; }))
      links.push_back({far, seam});
  };
  const auto& memories = cards.listed<MemoryCard>("joins:" + venue.text);
  for (const auto* memory : memories) {
    for (const auto& path : memory->paths) {
      for (size_t at = 1; at < path.size(); ++at) link(path[at - 1], path[at], nullptr);
    }
  }
  for (const auto* memory : memories) {
    for (const auto& seam : memory->touches) link(seam.from, seam.to, &seam);
  }
  return links;
}

}  // namespace labyrinth
