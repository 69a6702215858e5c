#include "game/wilds/trees.hpp"

#include <algorithm>
#include <cmath>

namespace labyrinth {
namespace {

/// Whether the crown fills a voxel that is `out` from the trunk and `down` from the very top.
/// `luck` is from 0 to 1, and the same all the way down.
bool in_crown(TreeShape shape, Point offset, int down, int height, double luck) {
  const double out = std::hypot(offset.x, offset.y);
  const double girth = height >= 7 ? 3.2 : 2.4;
  switch (shape) {
    case TreeShape::round:
      return std::hypot(out, (down - girth + 1.2) * 1.25) < girth + luck * 0.4 && down < height - 1;
    case TreeShape::cone:
      return down < height - 1 && out < std::min(0.3 + down * 0.42, 3.3) - (down > 2 && down % 2);
    case TreeShape::palm:
      return (offset.x == 0 || offset.y == 0 || std::abs(offset.x) == std::abs(offset.y)) &&
             out < 3.1 && down == (out > 2.1 ? 1 : 0);
    case TreeShape::willow:
      return down < 2
                 ? out < 2.1 + down * 1.1
                 : out > 2.1 && out < 3.2 && down < (height - 1) * luck * 1.2 && down < height - 1;
    case TreeShape::toadstool:
      return down < 2 ? out < girth - 1 + down
                      : down == 2 && height > 4 && out > girth - 1 && out < girth;
    case TreeShape::spire:
      return out < 1.5 && down > height * (0.25 + 0.3 * out * luck + 0.2 * out);
    case TreeShape::boulder:
      return out < 0.7 + down * 0.6 + luck * 0.7 && out < 2.6;
  }
  return false;
}

}  // namespace

void grow_tree(const Tree& tree, Cell foot, const Noise& noise,
               const std::function<void(Cell, const CardId&)>& put) {
  const int height = tree.height - noise.below(foot.point(), tree.height / 3 + 1);
  const bool is_rock = tree.shape == TreeShape::spire || tree.shape == TreeShape::boulder;
  const int trunk = is_rock ? height : height - (tree.shape == TreeShape::cone ? 1 : 0);
  for (int up = 0; up < trunk; ++up) put({foot.x, foot.y, foot.z + up}, tree.trunk);
  if (tree.crown.empty()) return;

  const CardId& crown = tree.crown[noise.bits(foot.point()) % tree.crown.size()];
  for (int dy = -widest_crown; dy <= widest_crown; ++dy) {
    for (int dx = -widest_crown; dx <= widest_crown; ++dx) {
      const double luck = noise.unit({foot.x * 7 + dx, foot.y * 7 + dy});
      // Rocks go down a little further, so as not to hang over a slope.
      for (int down = is_rock ? 1 : 0; down <= height + (is_rock ? 1 : 0); ++down) {
        if (in_crown(tree.shape, {dx, dy}, down, height, luck))
          put({foot.x + dx, foot.y + dy, foot.z + height - down}, crown);
      }
    }
  }
}

}  // namespace labyrinth
