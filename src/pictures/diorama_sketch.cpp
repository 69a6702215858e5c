#include "pictures/diorama_sketch.hpp"

#include <algorithm>

#include "pictures/paint/board.hpp"
#include "pictures/parts.hpp"
#include "pictures/view_sketch.hpp"

namespace labyrinth {
namespace {

using paint::DioramaSketch;

/// Voxels in the coordinates of a view, and how each is drawn.
struct Model {
  Voxels voxels;
  std::vector<paint::Block> palette;
};

Model model_of(const Catalogue& cards, Scenery scenery) {
  Model model{std::move(scenery.voxels)};
  for (const PaletteEntry& entry : scenery.palette) {
    auto block = read_part<paint::Block>(to_value(look_of_block(cards, entry)));
    block.glyph = block.glow.empty() ? "&" : "*";
    model.palette.push_back(std::move(block));
  }
  return model;
}

/// For a place that has only a plan, such as a floor of the Tower.
Model raised_from(const paint::ViewSketch& view) {
  constexpr size_t palette_size = 256;
  const paint::Board board(view);
  Model model{{{board.seen.right, board.seen.bottom, 3}, std::vector<Matter>(palette_size)}, {{}}};
  std::map<const paint::Block*, uint8_t> indices;
  const auto index_of = [&](const paint::Block& block) {
    if (!indices.contains(&block) && model.palette.size() < palette_size) {
      indices[&block] = static_cast<uint8_t>(model.palette.size());
      model.palette.emplace_back(block).form = block.shape == "thing" ? "thing" : "cube";
    }
    return indices[&block];
  };
  for (int y = 0; y < board.seen.bottom; ++y) {
    for (int x = 0; x < board.seen.right; ++x) {
      const paint::Block* block = board.block(x, y);
      if (!block) continue;
      model.voxels.set({x, y, 0}, index_of(board.floor_of(*block)));
      const int top = block->shape == "wall" ? 2 : block->shape == "thing" ? 1 : 0;
      for (int z = 1; z <= top; ++z) model.voxels.set({x, y, z}, index_of(*block));
    }
  }
  return model;
}

int box_start(int wanted, int available, int side) {
  return std::clamp(wanted - side / 2, 0, available - side);
}

/// Two below the lowest ground, unless the box would then be too low for the agent.
int box_bottom(const Voxels& voxels, const DioramaSketch& box, Point corner, int feet) {
  int lowest = feet;
  for (int y = 0; y < box.depth; ++y) {
    for (int x = 0; x < box.width; ++x) {
      if (const int top = voxels.top(corner + Point{x, y})) lowest = std::min(lowest, top);
    }
  }
  return std::max({lowest - 2, feet - DioramaSketch::max_height / 2, 0});
}

/// What has no height of its own stands on the ground nearest to the agent's.
int ground_near(const Model& model, Point point, int feet) {
  const auto is_ground = [&](int z) {
    const uint8_t index = model.voxels.at({point.x, point.y, z});
    return index != 0 && model.palette[index].form == "cube";
  };
  for (int away = 0; away < DioramaSketch::max_height; ++away) {
    for (const int z : {feet - away, feet + away}) {
      if (is_ground(z - 1) && !is_ground(z)) return z;
    }
  }
  return feet;
}

}  // namespace

DioramaSketch sketch_diorama(const Catalogue& cards, const View& view,
                             std::optional<Scenery> scenery) {
  const paint::ViewSketch plan = sketch_view(view);
  const bool is_raised = !scenery;
  const Model model = scenery ? model_of(cards, std::move(*scenery)) : raised_from(plan);
  auto own = read_part<Cell>(view.parts.read("agents")[view.agent.text]);
  if (is_raised) own.z = 1;

  DioramaSketch box{plan, plan.name, plan.tint,
                    std::string(view.parts.read("place")["sky"].text())};
  box.outdoors = !box.sky.empty();
  box.palette = model.palette;
  const Cell size = model.voxels.size();
  box.width = std::min(size.x, DioramaSketch::max_side);
  box.depth = std::min(size.y, DioramaSketch::max_side);
  const Point corner{box_start(own.x, size.x, box.width), box_start(own.y, size.y, box.depth)};
  const int bottom = box_bottom(model.voxels, box, corner, own.z);
  box.height = std::clamp(size.z - bottom, 0, DioramaSketch::max_height);
  for (int z = 0; z < box.height; ++z) {
    for (int y = 0; y < box.depth; ++y) {
      for (int x = 0; x < box.width; ++x)
        box.voxels.content +=
            static_cast<char>(model.voxels.at({corner.x + x, corner.y + y, bottom + z}));
    }
  }

  const auto move_in = [&](auto& pieces) {
    for (paint::Piece& piece : pieces) {
      if (piece.z == 0 || is_raised) piece.z = ground_near(model, {piece.x, piece.y}, own.z);
      piece.x -= corner.x;
      piece.y -= corner.y;
      piece.z -= bottom;
    }
    std::erase_if(pieces, [&](const paint::Piece& piece) {
      return piece.x < 0 || piece.y < 0 || piece.z < 0 || piece.x >= box.width ||
             piece.y >= box.depth;
    });
  };
  move_in(box.doors);
  move_in(box.props);
  move_in(box.agents);
  move_in(box.features);
  move_in(box.creatures);
  return box;
}

}  // namespace labyrinth
