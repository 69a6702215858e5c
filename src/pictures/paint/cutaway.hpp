#pragma once

#include <functional>

#include "pictures/paint/sketch.hpp"

namespace labyrinth::paint {

/// A diorama's voxels, without those that would hide the agent: the roof over them, the near walls
/// of a room, and whatever else stands in front.
class Cutaway {
 public:
  explicit Cutaway(const DioramaSketch& diorama);

  /// Null for air, and outside the box.
  const Block* at(int x, int y, int z) const;

  /// Whether it hides the faces that touch it.
  bool is_filled(int x, int y, int z) const;

  /// Whether a full voxel stands between it and the viewer.
  bool is_hidden(int x, int y, int z) const;

 private:
  void cut_where(const std::function<bool(int x, int y, int z)>& goes);
  void drop_loose(int inset);
  bool is_roofed(const Figure& agent) const;
  bool hides_floor(int x, int y, int feet) const;

  const DioramaSketch& diorama_;
  std::string voxels_;
  std::vector<char> filled_;  ///< By index in the palette.
};

}  // namespace labyrinth::paint
