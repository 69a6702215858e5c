#include "pictures/paint/cutaway.hpp"

#include <algorithm>
#include <utility>

#include "pictures/paint/models.hpp"

namespace labyrinth::paint {

Cutaway::Cutaway(const DioramaSketch& diorama)
    : diorama_(diorama), voxels_(diorama.voxels.content) {
  for (const Block& block : diorama.palette)
    filled_.push_back(static_cast<char>(is_cube(block) && block.form != "glass"));
  // The eaves and branches of what stands outside the box would hang in the air.
  if (diorama.outdoors) drop_loose(3);
  const auto own = std::ranges::find(diorama.agents, true, &Figure::own);
  if (own == diorama.agents.end()) return;

  const auto is_tree = [&](int x, int y, int z) {
    return at(x, y, z)->form == "trunk" || at(x, y, z)->form == "foliage";
  };
  const bool roofed = is_roofed(*own);
  if (roofed) {
    cut_where([&](int x, int y, int z) { return z >= own->z + 2 && !is_tree(x, y, z); });
    drop_loose(DioramaSketch::max_side);
  }
  if (roofed || !diorama.outdoors) {
    cut_where([&](int x, int y, int z) {
      return z > own->z && at(x, y, z)->shape == "wall" && !is_tree(x, y, z) &&
             hides_floor(x, y, own->z);
    });
  }
  cut_where([&](int x, int y, int z) {
    const int east = x - own->x, south = y - own->y, up = z - own->z;
    const int sideways = east - south, downwards = east + south - 2 * up + 1;
    return up > 0 && east + south > 0 && sideways * sideways + downwards * downwards / 4 < 7;
  });
}

const Block* Cutaway::at(int x, int y, int z) const {
  if (x < 0 || y < 0 || z < 0 || x >= diorama_.width || y >= diorama_.depth || z >= diorama_.height)
    return nullptr;
  const auto index = static_cast<uint8_t>(voxels_[diorama_.offset(x, y, z)]);
  return index == 0 ? nullptr : &diorama_.palette[index];
}

bool Cutaway::is_filled(int x, int y, int z) const {
  const Block* block = at(x, y, z);
  return block && filled_[static_cast<size_t>(block - diorama_.palette.data())];
}

/// Every voxel is judged before any is removed.
void Cutaway::cut_where(const std::function<bool(int, int, int)>& goes) {
  std::string left = voxels_;
  for (int z = 0; z < diorama_.height; ++z) {
    for (int y = 0; y < diorama_.depth; ++y) {
      for (int x = 0; x < diorama_.width; ++x) {
        if (at(x, y, z) && goes(x, y, z)) left[diorama_.offset(x, y, z)] = 0;
      }
    }
  }
  voxels_ = std::move(left);
}

/// Removes what is joined neither to the ground nor to anything `inset` cells within the box.
void Cutaway::drop_loose(int inset) {
  std::vector<char> held(voxels_.size());
  std::vector<std::array<int, 3>> open;
  const auto hold = [&](int x, int y, int z) {
    if (at(x, y, z) && !std::exchange(held[diorama_.offset(x, y, z)], 1)) open.push_back({x, y, z});
  };

  for (int z = 0; z < diorama_.height; ++z) {
    for (int y = 0; y < diorama_.depth; ++y) {
      for (int x = 0; x < diorama_.width; ++x) {
        const bool is_inner =
            std::min({x, y, diorama_.width - 1 - x, diorama_.depth - 1 - y}) >= inset;
        if (z == 0 || is_inner) hold(x, y, z);
      }
    }
  }
  while (!open.empty()) {
    const auto [x, y, z] = open.back();
    open.pop_back();
    for (const int step : {-1, 1}) {
      hold(x + step, y, z);
      hold(x, y + step, z);
      hold(x, y, z + step);
    }
  }
  cut_where([&](int x, int y, int z) { return !held[diorama_.offset(x, y, z)]; });
}

/// A beam or an arch is no roof.
bool Cutaway::is_roofed(const Figure& agent) const {
  const auto is_covered = [&](int x, int y) {
    for (int z = agent.z + 2; z < diorama_.height; ++z) {
      if (const Block* block = at(x, y, z); block && is_cube(*block)) return true;
    }
    return false;
  };
  for (int y = agent.y - 1; y <= agent.y + 1; ++y) {
    for (int x = agent.x - 1; x <= agent.x + 1; ++x) {
      if (!is_covered(x, y)) return false;
    }
  }
  return true;
}

bool Cutaway::is_hidden(int x, int y, int z) const {
  for (int nearer = 1; z + nearer < diorama_.height; ++nearer) {
    if (is_filled(x + nearer, y + nearer, z + nearer)) return true;
  }
  return false;
}

bool Cutaway::hides_floor(int x, int y, int feet) const {
  const auto is_floor = [&](int there_x, int there_y) {
    return at(there_x, there_y, feet - 1) && !is_filled(there_x, there_y, feet + 1);
  };
  // Out of doors there is ground behind the far walls too, so only the agent's side counts.
  const auto own = std::ranges::find(diorama_.agents, true, &Figure::own);
  const bool east = !diorama_.outdoors || x > own->x, south = !diorama_.outdoors || y > own->y;
  for (int west = 0; west <= (east ? 2 : 0); ++west) {
    for (int north = 0; north <= (south ? 2 : 0); ++north) {
      if (west + north > 0 && std::abs(west - north) < 2 && is_floor(x - west, y - north))
        return true;
    }
  }
  return false;
}

}  // namespace labyrinth::paint
