#pragma once

#include "game/support/test_world.hpp"

namespace labyrinth::workshop {

/// A hall, a cellar behind its doors, and a sword that nobody finds.
inline DeckFiles small_world(DeckFiles more = {}) {
  more.try_emplace("venues/venues.json", R"([{"name": "Hall", "default": true},
                                             {"name": "The Cellar", "channel": "hall"}])");
  more.try_emplace("props/props.json", R"({"name": "sword", "attack": 6, "browsable": false})");
  return more;
}

inline const Rules unhurried{{"pace", "0"}, {"ink_budget", "1000000000000"}};

inline void pen(TestWorld& world, std::string_view author, const std::string& rest) {
  const Reply reply = world.send(author, "pen " + rest);
  EXPECT_TRUE(reply.ok) << text_of(reply);
}

/// Ann pens a shed and a scene in it, and Bob goes there and browses.
inline Reply meet_scene(TestWorld& world, const std::string& scene) {
  pen(world, "Ann", "venue Shed");
  pen(world, "Ann", "scene " + scene);
  world.send("Bob", "visit Ann");
  return world.send("Bob", "browse");
}

inline bool is_alive(TestWorld& world, std::string_view name) {
  return world.data(name, "me")["alive"] == Value(true);
}

}  // namespace labyrinth::workshop
