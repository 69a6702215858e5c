#pragma once

#include "base/json.hpp"
#include "terminal/client/game.hpp"

namespace labyrinth::terminal {

/// A server that says what the test tells it to, however wrong.
struct ScriptedLink : Link {
  std::vector<Request> sent;
  std::vector<Message> inbox;

  void send(Request request) override { sent.push_back(std::move(request)); }
  std::vector<Message> receive() override { return std::exchange(inbox, {}); }
  Result<std::string> draw(const Reply& /*reply*/) override { return fail("no_picture", "None."); }
  int descriptor() const override { return -1; }
};

/// A golem is about to smash the climber's cell and the one east of it. Rubble lies to the north.
inline Value cornered_climber() {
  return *parse_json(R"({
    "place": {"name": "The Sawmill"},
    "terrain": {
      "rows": {"0": "#######", "1": "#.%...#", "2": "#...~.#", "3": "#.....", "4": "######"},
      "lit":  {"0": "1111111", "1": "1111111", "2": "1111111", "3": "111111", "4": "111111"},
      "legend": {
        "#": {"name": "wall", "shape": "wall", "glyph": "#", "color": "#806040"},
        ".": {"name": "boards", "shape": "ground", "glyph": ".", "walkable": true},
        "~": {"name": "water", "shape": "liquid", "glyph": "~", "walkable": true},
        "%": {"name": "rubble", "shape": "wall", "glyph": "%", "obstacle": true}}},
    "agents": {"me": {"name": "Wren", "x": 2, "y": 2, "z": 1}},
    "props": {"p1": {"name": "blue potion", "glyph": "!", "x": 5, "y": 1}},
    "creatures": {"1": {"name": "golem", "glyph": "G", "x": 1, "y": 2, "health": 0.5, "side": "foe",
      "mood": "hunting", "intent": "winding up", "marks": [{"x": 2, "y": 2}, {"x": 3, "y": 2}]}},
    "inventory": {"props": [{"name": "rivet gun", "slot": "weapon", "worn": true, "integrity": 0.8},
                            {"name": "spare leg", "slot": "propulsion", "integrity": 1}]},
    "climb": {"depth": 2, "depths": 5, "timeline": 1, "core": 12, "max_core": 40,
      "slots": {"propulsion": 1, "weapon": 1},
      "watch": [{"number": 1, "open": true, "color": "#5fafff"}, {"number": 2, "open": true, "foe": true},
                {"number": 3, "open": false}]}})");
}

/// A game that has been shown `view`, and has had its first look answered.
struct ScriptedGame {
  explicit ScriptedGame(Value view) : link(new ScriptedLink), game(std::unique_ptr<Link>(link)) {
    link->inbox = {Welcome{"me", "Wren"}, ViewChanged{std::move(view)}};
    game.pump();
    answer(Reply{.text = {"Sawdust."}, .actions = {{"Fight", "fight"}}});
  }

  void answer(Reply reply) {
    link->inbox.emplace_back(Answer{link->sent.back().id, std::move(reply)});
    game.pump();
  }

  ScriptedLink* link;
  Game game;
};

}  // namespace labyrinth::terminal
