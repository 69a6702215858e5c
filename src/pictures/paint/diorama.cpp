#include <algorithm>

#include "pictures/paint/board.hpp"
#include "pictures/paint/cutaway.hpp"
#include "pictures/paint/models.hpp"
#include "pictures/paint/pieces.hpp"
#include "pictures/paint/scatter.hpp"
#include "pictures/paint/subjects.hpp"
#include "pictures/paint/textures.hpp"

namespace labyrinth::paint {
namespace {

constexpr int largest_diorama = 900;
constexpr int diorama_margin = 40;
constexpr size_t most_glows = 24;

/// In halves of a unit, for each is then a whole number.
Extent outline_of(const DioramaSketch& diorama, const Cutaway& voxels) {
  Extent outline;
  for (int y = 0; y < diorama.depth; ++y) {
    for (int x = 0; x < diorama.width; ++x) {
      for (int z = 0; z < diorama.height; ++z) {
        if (!voxels.at(x, y, z)) continue;
        outline.include(2 * (x - y) - 2, x + y - 2 * z - 5);
        outline.include(2 * (x - y) + 1, x + y - 2 * z + 1);
      }
    }
  }
  return outline;
}

class Modeller {
 public:
  Modeller(Kit& kit, const DioramaSketch& diorama)
      : kit_(kit),
        diorama_(diorama),
        voxels_(diorama),
        outline_(outline_of(diorama, voxels_)),
        half_(std::clamp(largest_diorama / std::max({outline_.width(), outline_.height(), 1}), 4,
                         18)),
        models_(kit, 2 * half_),
        canvas_(outline_.width() * half_ + 2 * diorama_margin,
                outline_.height() * half_ + 2 * diorama_margin) {}

  Canvas paint() && {
    const Color sky =
        parse_color(diorama_.sky, mix(rgb(0x38346c), parse_color(diorama_.tint), 0.15));
    canvas_.box(canvas_.whole())
        .fill({0, 0}, diorama_.outdoors ? sky : night, {0, 1.0 * canvas_.height()},
              diorama_.outdoors ? shade(sky, 0.7) : sky);
    // From back to front, a row of the picture at a time.
    for (int row = 0; row < diorama_.width + diorama_.depth; ++row) {
      for (int z = 0; z < diorama_.height; ++z) {
        for (int x = 0; x <= row; ++x) paint_voxel(x, row - x, z);
      }
      paint_cast(row);
    }
    for (const auto& [spot, color] : glows_)
      canvas_.put_centred(kit_.halo(color.faded(0.45), 6 * half_), spot);
    const Canvas& name = kit_.label(diorama_.name, 26, candle, canvas_.width() - 32);
    canvas_.put(name, {14, canvas_.height() - 50.0});
    return std::move(canvas_);
  }

 private:
  /// Of a point above the middle of a cell.
  Spot spot_of(double x, double y, double z) const {
    const Spot spot = models_.project(x + 0.5, y + 0.5, z);
    return {spot.x + diorama_margin - outline_.left * half_,
            spot.y + diorama_margin - outline_.top * half_};
  }

  void paint_voxel(int x, int y, int z) {
    const Block* block = voxels_.at(x, y, z);
    if (!block) return;
    const Spot middle = spot_of(x, y, z + 0.5);
    const int variant = Scatter(x, y, z).below(texture_variants / 2);
    if (is_cube(*block)) {
      for (const Face face : {Face::south, Face::east, Face::top})
        paint_face(*block, x, y, z, face);
      return;
    }
    if (block->form == "thing") {
      if (voxels_.at(x, y, z - 1) == block) return;
      const bool is_tall = voxels_.at(x, y, z + 1) == block;
      paint_standing(canvas_, kit_, *block, spot_of(x, y, z), half_ * (is_tall ? 10 : 7) / 2);
    } else {
      if (block->form == "fence") paint_rails(*block, x, y, z);
      canvas_.put_centred(models_.model(*block, variant), middle);
    }
    if (!block->glow.empty() && glows_.size() < most_glows && !voxels_.is_hidden(x, y, z))
      glows_.emplace_back(middle, parse_color(block->glow));
  }

  void paint_rails(const Block& fence, int x, int y, int z) {
    if (voxels_.at(x - 1, y, z) == &fence)
      canvas_.put_centred(models_.rail(fence, Face::east), spot_of(x - 0.5, y, z + 0.5));
    if (voxels_.at(x, y - 1, z) == &fence)
      canvas_.put_centred(models_.rail(fence, Face::south), spot_of(x, y - 0.5, z + 0.5));
  }

  void paint_face(const Block& block, int x, int y, int z, Face face) {
    const Spot middle = spot_of(x, y, z + 0.5);
    const int variant = Scatter(x, y, z).below(texture_variants);
    // From here on, the voxel that the face looks into.
    (face == Face::top ? z : face == Face::south ? y : x) += 1;
    if (voxels_.is_filled(x, y, z)) return;
    canvas_.put_centred(models_.face(block, face, variant), middle);

    const auto crease = [&](int edge, bool is_met) {
      if (is_met) canvas_.put_centred(models_.crease(face, edge), middle);
    };
    if (face == Face::top) {
      crease(0, voxels_.is_filled(x, y - 1, z));
      crease(1, voxels_.is_filled(x + 1, y, z));
      crease(2, voxels_.is_filled(x, y + 1, z));
      crease(3, voxels_.is_filled(x - 1, y, z));
    } else {
      crease(0, voxels_.is_filled(x, y, z + 1));
      crease(2, voxels_.is_filled(x, y, z - 1));
      face == Face::south ? crease(3, voxels_.is_filled(x - 1, y, z))
                          : crease(1, voxels_.is_filled(x, y - 1, z));
    }
    if (const double gloom = face == Face::top ? shadow_on(x, y, z) : 0; gloom > 0)
      canvas_.put_centred(models_.darkness(face), middle, gloom);
  }

  /// Several rays towards a high sun, so that a shadow's edge is soft.
  double shadow_on(int x, int y, int z) const {
    constexpr int reach = 9;
    double gloom = 0;
    for (const auto& [west, south] : {std::pair(0, 0), {2, 0}, {1, 1}, {1, -1}}) {
      for (int up = 1; up < reach; ++up) {
        const Block* over = voxels_.at(x - west * up / 3, y + south * up / 3, z + up);
        if (!over || (!is_cube(*over) && over->form != "foliage")) continue;
        gloom += 0.07;
        break;
      }
    }
    return gloom;
  }

  void paint_cast(int row) {
    const int cell = half_ * 7 / 2;
    const auto each = [&](const auto& pieces, auto paint) {
      for (const auto& piece : pieces) {
        if (piece.x + piece.y == row) paint(piece, spot_of(piece.x, piece.y, piece.z));
      }
    };
    each(diorama_.doors,
         [&](const auto& door, Spot foot) { paint_door(canvas_, kit_, door, foot, cell); });
    const auto stand = [&](const Piece& piece, Spot foot) {
      paint_standing(canvas_, kit_, piece, foot, cell);
    };
    each(diorama_.features, [&](const auto& fixture, Spot foot) {
      paint_fixture(canvas_, kit_, fixture, foot, cell);
    });
    each(diorama_.props, [&](const auto& prop, Spot foot) {
      paint_standing(canvas_, kit_, prop, foot, cell * 3 / 4);
    });
    each(diorama_.creatures, stand);
    each(diorama_.agents,
         [&](const auto& agent, Spot foot) { paint_figure(canvas_, kit_, agent, foot, cell); });
  }

  Kit& kit_;
  const DioramaSketch& diorama_;
  Cutaway voxels_;
  Extent outline_;
  int half_;  ///< Half a unit, in pixels.
  Models models_;
  Canvas canvas_;
  std::vector<std::pair<Spot, Color>> glows_;
};

}  // namespace

Painting painting_of(Kit& kit, const DioramaSketch& diorama) {
  return {Modeller(kit, diorama).paint(), fmt::format("{}, as a little model.", diorama.name)};
}

}  // namespace labyrinth::paint
