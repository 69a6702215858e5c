#pragma once

#include "game/support/test_world.hpp"
#include "game/tower/climb.hpp"

namespace labyrinth {

using Drawing = std::vector<std::string>;

/// One row of cells, walled in.
inline Drawing passage(const std::string& row) {
  return {std::string(row.size() + 2, '#'), '#' + row + '#', std::string(row.size() + 2, '#')};
}

/// The Tower's floors and strategies with nothing on them, and then `files`.
std::vector<Deck> bare_tower(const DeckFiles& files);

/// A climb of Ada's, whose floor has been replaced by a drawn one, a drawing to each timeline.
///   # wall   % rubble   ~ water   = platform   ^ embers   o furniture   " thicket
///   @ start   < exit   > exit to a branch   T terminal   R rift
/// Any other mark is the creature, or the part lying there, whose id is its lower case.
class Arena : public TestWorld {
 public:
  Arena(const DeckFiles& files, const std::vector<Drawing>& timelines,
        const Rules& rules = {{"solo", "true"}, {"tower", "coffeebreak"}},
        std::string_view seed = "1");

  void draw(const std::vector<Drawing>& timelines);
  Reply play(std::string line) { return send("Ada", std::move(line)); }
  std::string told(std::string line) { return text("Ada", std::move(line)); }
  std::string refusal(std::string line) { return code("Ada", std::move(line)); }
  Value climb() { return view("Ada")["climb"]; }
  int number(std::string_view field) { return whole(climb()[field]); }
  Point position() { return {number("x"), number("y")}; }
  /// In the present timeline, seen or not.
  std::vector<Actor> creatures();
  /// Runs `change` on Ada's climber.
  void edit(const std::function<void(Transaction&, climbing::Climber&)>& change);

  static int whole(const Value& value) { return static_cast<int>(*value.as<int64_t>()); }
};

inline DeckFiles creatures_of(std::string_view cards) {
  return {{"creatures/all.json", std::string(cards)}};
}

inline std::vector<std::string> labels_of(const Reply& reply) {
  std::vector<std::string> labels;
  labels.reserve(reply.actions.size());
  for (const Action& each : reply.actions) labels.push_back(each.label);
  return labels;
}

}  // namespace labyrinth
