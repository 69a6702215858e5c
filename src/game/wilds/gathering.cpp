#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/wilds/advice.hpp"
#include "game/wilds/blocks.hpp"
#include "game/wilds/building_verbs.hpp"
#include "game/wilds/settlement.hpp"
#include "game/wilds/tract.hpp"
#include "game/wilds/trees.hpp"
#include "game/wilds/works.hpp"
#include "space/squared_length.hpp"

namespace labyrinth {
namespace {

/// Gathering stops at the first whole tree or column that brings it to this.
constexpr size_t armful = 200;
constexpr size_t skimmed_armful = 128;

/// Finds what nature has left in the open around an agent, the nearest first.
class Forage {
 public:
  Forage(Transaction& tx, const Agent& agent)
      : window_(load_window(tx, agent)),
        blocks_(blocks_of(tx.cards(), window_.palette)),
        feet_(relative_to(window_.origin, whereabouts(tx, agent))) {
    std::map<Point, bool> barred;
    for (const Point at : regions_under(window_.origin)) {
      const Region& region = region_at(tx, at);
      barred[at] = !check_not_barred(tx, agent.id, region.id);
      sites_.emplace_back(corner_of(at) + region.site.centre.point() - window_.origin,
                          region.site.kind == SiteKind::settlement ? 21 : 8);
    }
    for (int dy = -foraging_reach; dy <= foraging_reach; ++dy) {
      for (int dx = -foraging_reach; dx <= foraging_reach; ++dx) {
        const Point column = feet_.point() + Point{dx, dy};
        if (!barred[region_of(window_.origin + column)]) columns_.push_back(column);
      }
    }
    std::ranges::stable_sort(columns_, {},
                             [&](Point each) { return squared_length(each - feet_.point()); });
  }

  /// Whole trees, so that no crown is left in the air.
  std::vector<Brick> fell(const std::string& material) const {
    std::vector<Point> trunks;
    std::ranges::copy_if(columns_, std::back_inserter(trunks), [&](Point column) {
      return std::ranges::any_of(in_the_open(column), [&](Cell cell) {
        return has_form(block_at(cell), BlockForm::trunk) &&
               material_of(block_at(cell)) == material;
      });
    });
    std::vector<Brick> bricks;
    for (const Point trunk : trunks) {
      if (bricks.size() >= armful || distance(trunk, feet_.point()) > foraging_reach - widest_crown)
        continue;
      for (const Point column : columns_) {
        const auto away = [&](Point each) { return squared_length(each - column); };
        if (distance(column, trunk) > widest_crown || std::ranges::min(trunks, {}, away) != trunk)
          continue;
        for (const Cell cell : in_the_open(column)) {
          if (material_of(block_at(cell)) == material) bricks.push_back(cleared(cell));
        }
      }
    }
    return bricks;
  }

  /// The top of each column, with any plant that stood on it. Boulders go before the ground.
  std::vector<Brick> skim(const std::string& material) const {
    std::vector<Brick> bricks;
    for (const bool ground : {false, true}) {
      for (const Point column : columns_) {
        if (bricks.size() >= skimmed_armful || (ground && is_spared(column))) continue;
        std::vector<Brick> plants;
        for (const Cell cell : in_the_open(column)) {
          const BlockCard* block = block_at(cell);
          if (material_of(block) == material && (block->shape == BlockShape::ground) == ground) {
            bricks.push_back(cleared(cell));
            bricks.insert(bricks.end(), plants.begin(), plants.end());
          } else if (block->shape == BlockShape::thing) {
            plants.push_back(cleared(cell));
          }
        }
      }
    }
    return bricks;
  }

  std::vector<std::string> materials_about() const {
    std::vector<std::string> materials;
    for (const Point column : columns_) {
      for (const Cell cell : in_the_open(column)) add_once(materials, material_of(block_at(cell)));
    }
    return materials;
  }

 private:
  /// Nobody wants a quarry underfoot, on a village green or around a landmark.
  bool is_spared(Point column) const {
    return distance(column, feet_.point()) < 3 ||
           std::ranges::any_of(
               sites_,
               [&](const auto& site) { return distance(column, site.first) <= site.second; });
  }

  const BlockCard* block_at(Cell cell) const { return blocks_[window_.voxels.at(cell)]; }

  Brick cleared(Cell cell) const {
    return {{cell.x - feet_.x, cell.y - feet_.y, cell.z - feet_.z}};
  }

  /// From the top down to the first that hides the rest, and none beneath anything built.
  std::vector<Cell> in_the_open(Point column) const {
    std::vector<Cell> cells;
    for (Cell cell{column.x, column.y, window_.voxels.top(column) - 1}; cell.z > 0; --cell.z) {
      if (window_.voxels.at(cell) == 0) continue;
      const BlockCard* block = block_at(cell);
      if (!is_natural(block) || !is_movable(*block)) break;
      if (std::abs(cell.z - feet_.z) <= foraging_reach) cells.push_back(cell);
      if (block->matter().solid && !has_form(block, BlockForm::trunk)) break;
    }
    return cells;
  }

  Tract window_;
  std::vector<const BlockCard*> blocks_;
  Cell feet_;
  std::vector<Point> columns_;
  std::vector<std::pair<Point, int>> sites_;  ///< The middle of each, and how far it extends.
};

Reply gather(Transaction& tx, const Agent& agent, const Gather& args) {
  if (!is_in_wilds(tx, agent))
    return refuse("not_in_wilds", "There is nothing to gather indoors. Go out into the Wilds.");
  const Forage forage(tx, agent);
  const std::string material = fold(args.material);
  auto bricks = forage.fell(material);
  const bool felled = !bricks.empty();
  if (!felled) bricks = forage.skim(material);
  if (bricks.empty()) {
    const auto about = forage.materials_about();
    Reply reply = refuse("none_here", "No {} lies in the open near here{}. Explore, or dig for it.",
                         shorten(material, 40), about.empty() ? "" : ", only " + join_prose(about));
    for (const auto& other : about) reply.offer("Gather " + other, Gather{other});
    return reply;
  }
  Reply reply = do_work(tx, agent, bricks, Manner::forage);
  if (!reply.ok) return reply;
  reply.text.front().insert(0, felled ? "Timber! " : "You work outwards from where you stand. ");
  offer_wanted_builds(tx, agent, reply);
  return reply.offer("Build something", ShowBuilds{}).offer("Gather more", args);
}

}  // namespace

void add_gathering(Rulebook& rulebook) {
  rulebook.add_verb(
      {.help = "Collect wood, stone, earth, straw or the like from the land around you.",
       .effort = Effort::body},
      gather);
}

}  // namespace labyrinth
