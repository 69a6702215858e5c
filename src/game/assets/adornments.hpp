#pragma once

#include "game/assets/asset.hpp"

namespace labyrinth::assets {

struct Adornment {
  AssetKind role = AssetKind::background;
  CardId prop;  ///< What equipment is drawn for.
  std::string asset;
};
LABYRINTH_FIELDS(Adornment, role, prop, asset)

/// The assets in an account's portrait, in every life. Any of them may have gone since.
struct Adornments {
  static constexpr std::string_view kind = "adornments";
  static constexpr Index<Adornments> by_asset{"adornments.asset"};
  static constexpr size_t most_kept = 16;

  AgentId id;
  std::vector<Adornment> all;

  void list_in(Listings& listings) const;
};
LABYRINTH_FIELDS(Adornments, id, all)

bool is_adorned_with(Transaction& tx, const AgentId& agent, const Asset& asset);

}  // namespace labyrinth::assets
