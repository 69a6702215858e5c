#pragma once

#include "game/assets/asset.hpp"

// The verbs that replies about assets offer one another.
namespace labyrinth::assets {

struct Upload {
  static constexpr std::string_view verb = "upload";
  std::optional<AssetKind> kind;
  std::optional<std::string> name;
  std::optional<std::string> image;
};
LABYRINTH_FIELDS(Upload, kind, name, image)

struct ShowAssets {
  static constexpr std::string_view verb = "assets";
  std::optional<std::string> shelf;
  std::optional<int> page;
};
LABYRINTH_FIELDS(ShowAssets, shelf, page)

struct Adorn {
  static constexpr std::string_view verb = "adorn";
  std::string asset;
  std::optional<std::string> prop;
};
LABYRINTH_FIELDS(Adorn, asset, prop)

struct Unadorn {
  static constexpr std::string_view verb = "unadorn";
  std::optional<AssetKind> kind;
};
LABYRINTH_FIELDS(Unadorn, kind)

struct Hang {
  static constexpr std::string_view verb = "hang";
  std::string asset;
};
LABYRINTH_FIELDS(Hang, asset)

enum class Thumb { up, down };
LABYRINTH_ENUM(Thumb, up, down)

struct VoteOnAsset {
  static constexpr std::string_view verb = "vote";
  std::string asset;
  Thumb way = Thumb::up;
};
LABYRINTH_FIELDS(VoteOnAsset, asset, way)

struct Discard {
  static constexpr std::string_view verb = "discard";
  std::string asset;
};
LABYRINTH_FIELDS(Discard, asset)

struct TakeDown {
  static constexpr std::string_view verb = "takedown";
  std::string asset;
};
LABYRINTH_FIELDS(TakeDown, asset)

struct Unveil {
  static constexpr std::string_view verb = "unveil";
  std::string asset;
};
LABYRINTH_FIELDS(Unveil, asset)

/// `reply`, with the asset's picture and data, and what the sender might do with it.
Reply present_asset(Transaction& tx, const Asset& asset, Reply reply);

/// Starts to count the days for which a new asset goes unused.
void watch_for_disuse(Transaction& tx, Asset& asset);

void add_uploads(Rulebook& rulebook);
void add_gallery(Rulebook& rulebook);
void add_adornments(Rulebook& rulebook);
void add_hangings(Rulebook& rulebook);
void add_removals(Rulebook& rulebook);

}  // namespace labyrinth::assets
