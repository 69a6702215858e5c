#include "game/wilds/overhead.hpp"

#include <algorithm>
#include <unordered_map>

#include "base/text.hpp"
#include "game/places/tile.hpp"
#include "space/walking.hpp"

namespace labyrinth {
namespace {

/// What tells one column from another, seen from above.
struct Patch {
  uint8_t top = 0;  ///< What is shown: the ground, or something on it.
  uint8_t ground = 0;
  uint8_t level = 0;  ///< The z of the lowest place to stand; 0 if there is none.
  bool steep = false;

  uint32_t key() const { return top | ground << 8 | level << 16 | uint32_t{steep} << 24; }
};

/// Higher ground is lighter, which is all that shows a gentle slope.
std::string lightened(const std::string& color, int level) {
  const double light = std::clamp(0.86 + 0.028 * (level - water_level), 0.6, 1.25);
  const auto channel = [&](size_t at) {
    return std::min(255, static_cast<int>(std::stoi(color.substr(at, 2), nullptr, 16) * light));
  };
  return fmt::format("#{:02x}{:02x}{:02x}", channel(1), channel(3), channel(5));
}

class Overhead {
 public:
  Overhead(const Catalogue& cards, const Tract& window) : cards_(cards), window_(window) {
    for (const auto& entry : window.palette) looks_.push_back(look_of_block(cards, entry));
    looks_.front() = {};
    for (size_t at = 0; at < area; ++at)
      patches_[at] = patch_at(window.voxels.indices().data() + at);
  }

  TerrainView view() {
    const std::string all_lit(window_side, '1');
    for (int y = 0; y < window_side; ++y) {
      std::string& row = view_.rows[std::to_string(y)];
      view_.lit[std::to_string(y)] = all_lit;
      for (int x = 0; x < window_side; ++x) {
        Patch patch = patch_of({x, y});
        for (const Point side : {Point{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}}) {
          const int beside = patch_of(side).level;
          patch.steep |= beside > 0 && patch.level - beside > highest_climb;
        }
        row += patch.level == 0 ? std::string_view(" ") : symbol_of(patch);
      }
    }
    return std::move(view_);
  }

 private:
  static constexpr size_t area = size_t{window_side} * window_side;

  Patch patch_of(Point point) const {
    const int at = point.y * window_side + point.x;
    return window_.voxels.contains(point) ? patches_[static_cast<size_t>(at)] : Patch{};
  }

  Patch patch_at(const uint8_t* column) {
    const auto at = [&](int z) {
      return z < region_size.z ? column[static_cast<size_t>(z) * area] : uint8_t{0};
    };
    const BlockLook* looks = looks_.data();
    int z = 1;
    while (z < region_size.z && column[static_cast<size_t>(z) * area] == unseen_index) ++z;
    while (z <= region_size.z &&
           (!looks[at(z - 1)].solid || looks[at(z)].solid || looks[at(z + 1)].solid))
      ++z;
    if (z > region_size.z) return {};

    Patch patch{at(z - 1), at(z - 1), static_cast<uint8_t>(z)};
    const BlockForm form = looks[at(z)].form;
    const bool is_tree = looks[patch.top].form == BlockForm::trunk;
    if (at(z) != 0 && form != BlockForm::tuft && (form != BlockForm::foliage || is_tree))
      patch.top = at(z);
    if (is_tree || looks[patch.ground].shape == BlockShape::thing) {
      // It takes its level from the ground that it stands on, or else all around would be a pit.
      while (z > 1 && at(z - 1) == patch.ground) --z;
      patch.steep = patch.level - z > highest_climb;
      patch.level = static_cast<uint8_t>(z);
      if (at(z - 1) != unseen_index) patch.ground = at(z - 1);
      if (at(z - 1) == unseen_index || looks[patch.ground].form == BlockForm::trunk)
        patch.ground = last_ground_;
    } else if (looks[patch.ground].shape == BlockShape::ground) {
      last_ground_ = patch.ground;
    }
    return patch;
  }

  Tile tile_of(const Patch& patch) const {
    const BlockLook& top = looks_[patch.top];
    const bool stands = top.shape == BlockShape::thing || top.form == BlockForm::trunk ||
                        top.form == BlockForm::foliage;
    const bool is_wall = top.form == BlockForm::roof || patch.steep;
    const BlockShape shape = stands                            ? BlockShape::thing
                             : top.shape == BlockShape::liquid ? BlockShape::liquid
                             : is_wall                         ? BlockShape::wall
                                                               : BlockShape::ground;
    const PaletteEntry& entry = window_.palette[patch.top];
    const std::string& glyph = block_card(cards_, entry.block, entry.shape).glyph;
    return {.name = top.name,
            .shape = shape,
            .walkable = !is_wall,
            .level = patch.level,
            .glyph = shape == top.shape || stands ? glyph_or_usual(glyph, shape)
                                                  : glyph_or_usual({}, shape),
            .color = stands ? top.color : lightened(top.color, patch.level),
            .ground = lightened(looks_[patch.ground].color, patch.level),
            .icon = stands ? top.icon : std::nullopt,
            .texture = top.texture,
            .glow = top.glow};
  }

  /// One of the CJK ideographs, which are many and never combine, chosen by what it stands for.
  const std::string& symbol_of(const Patch& patch) {
    constexpr uint64_t first_symbol = 0x4e00;
    constexpr uint64_t symbol_count = 20'000;
    std::string& symbol = symbols_[patch.key()];
    if (!symbol.empty()) return symbol;
    uint64_t hash = patch.level * 2U + patch.steep;
    for (const uint8_t index : {patch.top, patch.ground}) {
      for (const char letter : window_.palette[index].block.text)
        hash = hash * 131 + static_cast<uint8_t>(letter);
    }
    for (hash = Noise(hash).bits({}); symbol.empty() || view_.legend.contains(symbol); ++hash) {
      symbol.clear();
      append_utf8(symbol, static_cast<char32_t>(first_symbol + hash % symbol_count));
    }
    view_.legend[symbol] = tile_of(patch);
    return symbol;
  }

  const Catalogue& cards_;
  const Tract& window_;
  std::vector<BlockLook> looks_;
  std::vector<Patch> patches_ = std::vector<Patch>(area);
  uint8_t last_ground_ = unseen_index;  ///< A guess at what a trunk hides beneath it.
  std::unordered_map<uint32_t, std::string> symbols_;
  TerrainView view_;
};

}  // namespace

SharedJson overhead_view(const Catalogue& cards, const Tract& window) {
  return share_json(Overhead(cards, window).view());
}

}  // namespace labyrinth
