#pragma once

#include "cards/catalogue.hpp"
#include "game/wilds/biome_card.hpp"
#include "game/wilds/site.hpp"

namespace labyrinth {

/// One column of the Wilds as nature left it.
struct LandColumn {
  const BiomeCard* biome = nullptr;
  int height = 0;      ///< The z above its ground.
  int cave_floor = 0;  ///< With `cave_roof`: a tunnel runs between them, unless they are equal.
  int cave_roof = 0;
  bool road = false;
  bool kept_clear = false;  ///< Of trees: it is by a road or a site.
};

/// The lie of the land. Every answer depends only on the seed, the cards and the position asked
/// about, which is why regions agree at their borders whatever the order in which they are made.
class Land {
 public:
  /// The catalogue must have a biome.
  Land(const Catalogue& cards, uint64_t seed);

  const BiomeCard& biome_at(Point point) const { return *relief_at(point).biome; }
  Site site_of(Point region) const;

  /// `site` is that of the point's region.
  LandColumn column(Point point, const Site& site) const;

  const Catalogue& cards() const { return cards_; }

  /// For what grows on the land.
  Noise noise(int purpose) const { return growth_.branch(purpose); }

 private:
  struct Relief {
    const BiomeCard* biome = nullptr;
    double height = 0;
    double from_river = 0;  ///< 0 in midstream, and 1 beyond its valley.
  };

  const BiomeCard& biome_of_province(Point province) const;
  Relief relief_at(Point point) const;
  double distance_to_road(Point point, const Site& site) const;

  const Catalogue& cards_;
  const std::vector<const BiomeCard*>& biomes_;
  const BiomeCard* first_biome_;
  double total_weight_ = 0;
  Noise provinces_, warp_x_, warp_y_, hills_, bumps_, crests_, rivers_, tunnels_, sites_, gates_,
      growth_;
};

}  // namespace labyrinth
