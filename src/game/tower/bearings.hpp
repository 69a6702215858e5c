#pragma once

#include "engine/transaction.hpp"
#include "game/floors/floor_plan.hpp"
#include "space/bit_grid.hpp"

// What a climber knows of the floor that they are on.
namespace labyrinth::climbing {

/// The cells seen in one timeline.
struct Glimpse {
  static constexpr std::string_view kind = "glimpse";

  std::string id;
  Bytes cells;
};
LABYRINTH_FIELDS(Glimpse, id, cells)

struct KnownExit : Point {
  bool identified = false;

  Point point() const { return {x, y}; }
};
LABYRINTH_FIELDS_AFTER(KnownExit, Point, identified)

struct Bearings {
  static constexpr std::string_view kind = "bearings";

  std::string id;
  std::vector<KnownExit> exits;     ///< In the order found, which tells nothing of where they lead.
  std::vector<int> noticed;         ///< Creatures, each as its number times ten plus its timeline.
  std::vector<Point> visited;       ///< Terminals, and the corners of vaults.
  std::vector<std::string> hacked;  ///< Requests that need granting only once.
  bool shifted = false;
  bool explored = false;
};
LABYRINTH_FIELDS(Bearings, id, exits, noticed, visited, hacked, shifted, explored)

/// A climber's glimpses, read when first wanted.
class Memory {
 public:
  Memory(Transaction& tx, std::string climber, const FloorPlan& plan)
      : tx_(&tx), climber_(std::move(climber)), plan_(&plan) {}

  const BitGrid& seen(int timeline) { return grid(timeline).cells; }
  const BitGrid& seen_anywhere();
  /// Cells that some timeline closes, and that the watch has been beside.
  const BitGrid& sounded() { return grid(0).cells; }

  /// Whether it is known if the cell is open in this timeline.
  bool is_sure(int timeline, Point point) {
    return seen(timeline).get(point) || sounded().get(point);
  }

  void see(int timeline, const BitGrid& cells);
  void see(int timeline, Point cell);
  void sound_around(Point centre);

  void save();
  static void forget(Transaction& tx, const std::string& climber);

 private:
  struct Grid {
    BitGrid cells;
    bool loaded = false;
    bool changed = false;
  };

  Grid& grid(int number);

  Transaction* tx_;
  std::string climber_;
  const FloorPlan* plan_;
  std::array<Grid, TowerCard::most_timelines + 1> grids_;
  std::optional<BitGrid> anywhere_;
};

}  // namespace labyrinth::climbing
