#pragma once

#include "game/economy/bazaar.hpp"
#include "game/society/karma.hpp"

namespace labyrinth::society {

using namespace std::chrono_literals;

/// A green with a person on it, a chapel, a lane where anyone finishes a town's quest, and rooms
/// behind doors. Ada, Bo and Cy are on the green.
struct Parish : Bazaar {
  static DeckFiles with_places(DeckFiles files) {
    files.insert({{"venues/venues.json", R"([
      {"name": "Green", "default": true, "tags": ["start", "large"], "doors": 2},
      {"name": "Home", "personal": true, "tags": ["home"]}, {"name": "Garden", "tags": "garden"},
      {"name": "Chapel", "tags": "sanctuary"}, {"name": "Lane"}, {"name": "Market", "tags": "market"},
      {"name": "Attic", "channel": "green"}, {"name": "Barn", "channel": "green"},
      {"name": "Crypt", "channel": "green"}, {"name": "Glass", "tags": "mirror", "doors": 0}])"},
                  {"quests/quests.json", R"([
      {"name": "Stroll", "tags": "town", "stages": [{"text": "Stroll.", "venue": "lane"}]}])"},
                  {"people/people.json", R"({"name": "Mr Pym", "roles": {"venue": "green"}})"}});
    return files;
  }

  explicit Parish(const DeckFiles& files = {}, const Rules& rules = {})
      : Bazaar(with_places(files), rules) {}

  void move(std::string_view name, std::string_view venue) {
    play("host", {fmt::format("teleport {} {}", name, venue)});
    send(name, "look");
  }

  void season(std::string_view name) {
    move(name, "lane");
    move(name, "green");
  }

  void shift(std::string_view name, int karma) {
    arrange(engine(), [&](Transaction& tx) { shift_karma(tx, id_named(tx, name), karma); });
  }

  bool alive(std::string_view name) { return data(name, "me")["alive"] == Value(true); }
  int64_t karma(std::string_view name) { return number(name, "me", "karma"); }
};

inline bool offers(const Reply& reply, std::string_view label) {
  return std::ranges::any_of(reply.actions,
                             [&](const Action& each) { return each.label.starts_with(label); });
}

}  // namespace labyrinth::society
