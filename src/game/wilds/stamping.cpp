#include <algorithm>

#include "game/agents/speech.hpp"
#include "game/wilds/blocks.hpp"
#include "game/wilds/building_verbs.hpp"
#include "game/wilds/settlement.hpp"
#include "game/wilds/sketches.hpp"
#include "game/wilds/tract.hpp"
#include "game/wilds/works.hpp"
#include "space/bit_grid.hpp"

namespace labyrinth {
namespace {

/// Looks for ground that a build can stand on without spoiling anything.
class Surveyor {
 public:
  Surveyor(Transaction& tx, const Agent& agent)
      : window_(load_window(tx, agent)),
        feet_(relative_to(window_.origin, whereabouts(tx, agent))) {
    const auto blocks = blocks_of(tx.cards(), window_.palette);
    // In a settlement only its own ground will do, or the build would be no help to it.
    const bool stays_within = tx.find<Settlement>(agent.place) != nullptr;
    for (const Point at : regions_under(window_.origin)) {
      const PlaceId place = region_id(tx, at);
      if (!check_not_barred(tx, agent.id, place) || (stays_within && place != agent.place))
        continue;
      const auto* settlement = tx.find<Settlement>(place);
      for (int index = 0; index < region_side * region_side; ++index) {
        const Point local{index % region_side, index / region_side};
        const Point column = corner_of(at) + local - window_.origin;
        if (distance(column, feet_.point()) > building_reach) continue;
        level(column) = open_level(tx, agent, blocks, column);
        wanted_.set(column, settlement && is_on_plot(local));
      }
      for (const auto* other : agents_in(tx, place)) {
        const Point column = corner_of(at) + other->position.point() - window_.origin;
        if (is_awake(tx, *other) && window_.voxels.contains(column)) level(column) = 0;
      }
    }
  }

  /// The offset of the north-west corner of the lowest layer, on the nearest and flattest ground.
  std::optional<Cell> find(Point size) {
    std::optional<Cell> best;
    int best_cost = 0;
    for (int dy = -building_reach; dy + size.y <= building_reach; ++dy) {
      for (int dx = -building_reach; dx + size.x <= building_reach; ++dx) {
        const int away = std::abs(2 * dx + size.x) + std::abs(2 * dy + size.y);
        if (best && away >= best_cost) continue;
        const Point corner = feet_.point() + Point{dx, dy};
        const int base = level(corner + Point{size.x / 2, size.y - 1});
        const auto rough = roughness(corner, size, base);
        if (!rough || (best && away + *rough >= best_cost)) continue;
        best = Cell{dx, dy, base - 1 - feet_.z};
        best_cost = away + *rough;
      }
    }
    return best;
  }

 private:
  int& level(Point column) {
    const int at = column.y * window_side + column.x;
    return levels_.at(static_cast<size_t>(at));
  }

  /// The z above the ground, or 0 if anything but plants and leaves is there.
  int open_level(Transaction& tx, const Agent& agent, const std::vector<const BlockCard*>& blocks,
                 Point column) {
    for (Cell cell{column.x, column.y, window_.voxels.top(column) - 1}; cell.z > 0; --cell.z) {
      const uint8_t index = window_.voxels.at(cell);
      if (index == 0) continue;
      const BlockCard* block = blocks[index];
      if (!is_natural(block) || !is_movable(*block)) return 0;
      const auto [known, is_new] = can_dig_.try_emplace(index);
      if (is_new) known->second = tool_for(tx, agent.id, block->id).has_value();
      if (!known->second) return 0;
      if (block->matter().solid) return block->shape == BlockShape::ground ? cell.z + 1 : 0;
    }
    return 0;
  }

  std::optional<int> roughness(Point corner, Point size, int base) {
    int total = 0;
    for (int at = 0; at < size.x * size.y; ++at) {
      const Point column = corner + Point{at % size.x, at / size.x};
      const int here = level(column);
      if (here == 0 || std::abs(here - base) > 1) return std::nullopt;
      total += (here != base) + 4 * wanted_.get(column);
    }
    return total;
  }

  Tract window_;
  Cell feet_;
  std::vector<int> levels_ = std::vector<int>(size_t{window_side} * window_side);
  std::map<uint8_t, bool> can_dig_;
  BitGrid wanted_{window_side, window_side};  ///< By a settlement, and so a last resort.
};

Result<Cell> corner_for(Transaction& tx, const Agent& agent, Point size, const StampBuild& args) {
  const auto within = [](std::optional<int> offset) {
    return std::clamp(offset.value_or(0), -1000, 1000);
  };
  if (args.x)
    return Cell{within(args.x) - size.x / 2, within(args.y) - size.y / 2, within(args.z) - 1};
  if (!is_in_wilds(tx, agent))
    return fail("bad_arguments", "Indoors, say where its middle goes: stamp {} X Y Z.", args.build);
  if (const auto found = Surveyor(tx, agent).find(size)) return *found;
  return fail("no_room",
              "There is no open, level ground near here. Gather wood to make a clearing, move on, "
              "or give offsets: stamp {} X Y Z.",
              args.build);
}

Reply stamp_build(Transaction& tx, const Agent& agent, const StampBuild& args) {
  if (const auto ground = check_building_ground(tx, agent); !ground) return refuse(ground.error());
  const auto pattern = pattern_named(tx, agent.id, args.build);
  if (!pattern) return refuse(pattern.error()).offer("Your builds", ShowBuilds{});
  const int turns = args.turns.value_or(0) & 3;
  const Cell whole = (*pattern)->size;
  const Point size = turns % 2 == 0 ? whole.point() : Point{whole.y, whole.x};
  const auto corner = corner_for(tx, agent, size, args);
  if (!corner) return refuse(corner.error());

  auto bricks = (*pattern)->bricks(*corner, turns);
  std::erase_if(bricks, [&](const Brick& brick) {
    const BlockCard* block = known_block(tx.cards(), brick.block);
    return brick.block && (!block || !is_movable(*block));
  });
  Reply reply = do_work(tx, agent, bricks, Manner::replace);
  if (!reply.ok) return reply;
  const Point middle = corner->point() + Point{size.x / 2, size.y / 2};
  const std::string where =
      middle == Point{} ? "around you"
                        : fmt::format("to the {}", name_of_choice(direction_to({}, middle)));
  reply.text.insert(
      reply.text.begin(),
      fmt::format("Up it goes, {}. You stand back and feel that it has always been there.", where));
  reply.picture = "diorama";
  mention(tx, agent, "puts up something new.");
  return reply.offer("Build something else", ShowBuilds{}).offer("Undo", UndoWork{});
}

}  // namespace

void add_stamping(Rulebook& rulebook) {
  rulebook.add_verb(
      {.help = "Put up a saved build: on the nearest open ground, or with its middle at an offset.",
       .effort = Effort::body,
       .completes = {"build"}},
      stamp_build);
}

}  // namespace labyrinth
