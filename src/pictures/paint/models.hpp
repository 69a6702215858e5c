#pragma once

#include "pictures/paint/kit.hpp"

namespace labyrinth::paint {

/// The three sides of a voxel that face the viewer.
enum class Face { top, south, east };

/// Stamps of voxels in isometric projection. All have the same size, with the voxel in the middle.
class Models {
 public:
  /// A voxel's top is 2 `unit`s wide and 1 deep, and its sides are 1 high.
  Models(Kit& kit, int unit) : kit_(kit), unit_(unit) {}

  /// Where a point falls, in pixels from where the origin does.
  Spot project(double x, double y, double z) const {
    return {(x - y) * unit_, ((x + y) / 2 - z) * unit_};
  }

  const Canvas& face(const Block& block, Face face, int variant);
  const Canvas& darkness(Face face);

  /// The gloom where a face meets another block. Edges count clockwise from the north, or the top.
  const Canvas& crease(Face face, int edge);

  /// A block whose `form` is no cube.
  const Canvas& model(const Block& block, int variant);
  const Canvas& rail(const Block& fence, Face towards);

 private:
  struct Corner {
    double x, y, z;
  };

  const Canvas& stamp(const std::string& key, const std::function<void(Canvas&)>& draw);
  void on_face(Canvas& canvas, Face face, const std::function<void()>& draw) const;
  void draw_box(Canvas& canvas, Corner low, Corner high, Color top, Color side) const;
  void draw_model(Canvas& canvas, const Block& block, int variant) const;

  Kit& kit_;
  int unit_;
};

/// Whether it is drawn by its faces.
bool is_cube(const Block& block);

}  // namespace labyrinth::paint
