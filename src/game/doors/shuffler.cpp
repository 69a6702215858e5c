#include "game/doors/shuffler.hpp"

#include "base/grammar.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/agents/looking.hpp"
#include "game/doors/opening.hpp"
#include "game/doors/reshuffle.hpp"
#include "game/doors/roomsets.hpp"
#include "game/doors/travel.hpp"

namespace labyrinth {
namespace {

struct RoomsetSummary {
  CardId id;
  std::string name;
  bool plugged = false;
  int seen = 0;
  int unseen = 0;
};
LABYRINTH_FIELDS(RoomsetSummary, id, name, plugged, seen, unseen)

struct ShufflerData {
  int slots = 0;
  std::vector<RoomsetSummary> roomsets;
};
LABYRINTH_FIELDS(ShufflerData, slots, roomsets)

ShufflerData shuffler_data(const Catalogue& cards, const Chart& chart) {
  ShufflerData data{slots_of(cards, chart)};
  for (const auto& [id, name] : found_roomsets(cards, chart)) {
    const auto [seen, unseen] = rooms_seen(cards, chart, id);
    data.roomsets.push_back({id, name, contains(chart.roomsets, id), seen, unseen});
  }
  return data;
}

bool is_at_shuffler(Transaction& tx, const Agent& agent) {
  return agent.venue == home_venue(tx.cards()).id && agent.elsewhere.empty();
}

Reply far_from_shuffler() {
  return refuse("not_at_home", "The Shuffler is at Home, and far too heavy to send for.")
      .offer("Go Home", GoHome{});
}

void offer_shuffler(const ShufflerData& data, int free_slots, Reply& reply) {
  for (const auto& each : data.roomsets) {
    if (!each.plugged && free_slots > 0) reply.offer("Plug in " + each.name, Plug{each.id.text});
  }
  reply.offer("Shuffle everything", Shuffle{});
  for (const auto& each : data.roomsets) {
    if (each.plugged) reply.offer("Shuffle only " + each.name, Shuffle{each.id.text});
  }
  for (const auto& each : data.roomsets) {
    if (each.plugged) reply.offer("Unplug " + each.name, Unplug{each.id.text});
  }
}

Reply show_shuffler(Transaction& tx, const Agent& agent, const ShowShuffler& /*args*/) {
  const auto& chart = tx.get<Chart>(agent.id);
  const ShufflerData data = shuffler_data(tx.cards(), chart);
  const int free_slots = data.slots - static_cast<int>(chart.roomsets.size());
  Reply reply{.title = "The Shuffler"};
  reply.say(
      "It has {} slots, {} of them free. Shuffling puts rooms back in the pack, and your "
      "doors deal them afresh. You keep all that you have found, done and seen.",
      data.slots, free_slots > 0 ? std::to_string(free_slots) : "none");
  for (const auto& each : data.roomsets) {
    reply.fields.push_back(
        {each.name, fmt::format("{}; {} of {} seen", each.plugged ? "Plugged in" : "On the shelf",
                                each.seen, counted(each.seen + each.unseen, "room"))});
  }
  if (is_at_shuffler(tx, agent)) offer_shuffler(data, free_slots, reply);
  return reply.with(data);
}

Result<CardId> find_own_roomset(Transaction& tx, const Chart& chart, std::string_view text) {
  return pick_named(found_roomsets(tx.cards(), chart), text, "unknown_roomset",
                    "You have no roomset called", "\"shuffler\" lists those that you have.");
}

Result<CardId> find_plugged(Transaction& tx, const Chart& chart, std::string_view text) {
  auto roomset = find_own_roomset(tx, chart, text);
  if (!roomset || contains(chart.roomsets, *roomset)) return roomset;
  return fail("not_plugged", "{} is not plugged in. \"shuffler\" shows what is.",
              roomset_name(tx.cards(), *roomset));
}

std::string rooms_go_back(int rooms) {
  if (rooms <= 0) return "No room had been dealt, but it enjoys the exercise.";
  return fmt::format("{} back into the pack.",
                     rooms == 1 ? "One room slides" : fmt::format("{} rooms slide", rooms));
}

/// What a change at the Shuffler ends with: Home's doors as they now are.
Reply after_shuffling(Transaction& tx, const Agent& agent, std::string text) {
  Reply home = describe_venue(tx, agent);
  home.text = {std::move(text)};
  return home.with(shuffler_data(tx.cards(), tx.get<Chart>(agent.id)));
}

Reply shuffle(Transaction& tx, const Agent& agent, const Shuffle& args) {
  if (!is_at_shuffler(tx, agent)) return far_from_shuffler();
  auto& chart = tx.open<Chart>(agent.id);
  if (!args.roomset) {
    const auto gone = rooms_go_back(reshuffle_all(tx, chart));
    return after_shuffling(
        tx, agent, "The brass fingers riffle, cut and square, and every door forgets. " + gone);
  }
  const auto roomset = find_plugged(tx, chart, *args.roomset);
  if (!roomset) return refuse(roomset.error()).offer("The Shuffler", ShowShuffler{});
  const auto gone = rooms_go_back(reshuffle_roomset(tx, chart, *roomset));
  return after_shuffling(tx, agent,
                         fmt::format("The brass fingers pick out {}, and the rest close ranks. {}",
                                     roomset_name(tx.cards(), *roomset), gone));
}

Reply no_slot_free(Transaction& tx, const Chart& chart) {
  Reply refusal =
      refuse("no_free_slot", "All {} slots are full. Unplug a roomset first, or find another slot.",
             chart.roomsets.size());
  for (const auto& each : chart.roomsets)
    refusal.offer("Unplug " + roomset_name(tx.cards(), each), Unplug{each.text});
  return refusal;
}

Reply plug(Transaction& tx, const Agent& agent, const Plug& args) {
  if (!is_at_shuffler(tx, agent)) return far_from_shuffler();
  auto& chart = tx.open<Chart>(agent.id);
  const auto roomset = find_own_roomset(tx, chart, args.roomset);
  if (!roomset) return refuse(roomset.error()).offer("The Shuffler", ShowShuffler{});
  const std::string name = roomset_name(tx.cards(), *roomset);
  if (contains(chart.roomsets, *roomset))
    return refuse("already_plugged", "{} is plugged in already. Explore to find it.", name);
  if (std::ssize(chart.roomsets) >= slots_of(tx.cards(), chart)) return no_slot_free(tx, chart);
  chart.roomsets.push_back(*roomset);
  keep_a_door(tx, chart, agent.venue);
  return after_shuffling(
      tx, agent,
      fmt::format("{} goes in with a click. Any unknown door may open on it now.", name));
}

Reply unplug(Transaction& tx, const Agent& agent, const Unplug& args) {
  if (!is_at_shuffler(tx, agent)) return far_from_shuffler();
  auto& chart = tx.open<Chart>(agent.id);
  const auto roomset = find_plugged(tx, chart, args.roomset);
  if (!roomset) return refuse(roomset.error()).offer("The Shuffler", ShowShuffler{});
  std::erase(chart.roomsets, *roomset);
  add_once(chart.found_roomsets, *roomset);
  const int rooms = reshuffle_roomset(tx, chart, *roomset);
  return after_shuffling(
      tx, agent,
      fmt::format("You draw out {} and put it on the shelf.{}", roomset_name(tx.cards(), *roomset),
                  rooms > 0 ? " " + rooms_go_back(rooms) : ""));
}

void look_at_shuffler(Transaction& tx, LookingAt& looking) {
  const auto thing = slug(looking.thing);
  if (!looking.answer && (thing == "shuffler" || thing == "the-shuffler") &&
      is_at_shuffler(tx, looking.agent)) {
    looking.answer = show_shuffler(tx, looking.agent, {});
  }
}

}  // namespace

void add_shuffler(Rulebook& rulebook) {
  rulebook.add_verb({.help = "Your roomsets, and the Shuffler's slots."}, show_shuffler);
  rulebook.add_verb({.help = "At Home, put every room back in the pack, or one roomset's.",
                     .effort = Effort::travel},
                    shuffle);
  rulebook.add_verb({.help = "At Home, put a roomset in a free slot.", .effort = Effort::travel},
                    plug);
  rulebook.add_verb(
      {.help = "At Home, take a roomset out, and its rooms with it.", .effort = Effort::travel},
      unplug);
  rulebook.listen(look_at_shuffler);
}

}  // namespace labyrinth
