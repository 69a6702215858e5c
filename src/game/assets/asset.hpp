#pragma once

#include "game/accounts/care.hpp"

// Images that players have drawn or sent, as they are stored.
namespace labyrinth::assets {

/// Before an address, on a card.
inline constexpr std::string_view pointer_prefix = "asset:";

/// Before an address, on the server and in a reply's `picture`.
inline constexpr std::string_view route_prefix = "/api/v1/assets/";
inline constexpr std::string_view picture_prefix = "asset/";

enum class AssetKind { background, foreground, equipment, person };
LABYRINTH_ENUM(AssetKind, background, foreground, equipment, person)

struct AssetRules {
  int asset_quota = 12;
  int asset_limit = 2000;  ///< In the whole world.
  int asset_downvotes = 5;
  Duration asset_voter_age = std::chrono::hours(24);
  Duration asset_lifetime = std::chrono::days(30);

  Result<> validate() const;
};
LABYRINTH_FIELDS(AssetRules, asset_quota, asset_limit, asset_downvotes, asset_voter_age,
                 asset_lifetime)

struct Asset {
  static constexpr std::string_view kind = "asset";
  static constexpr Index<Asset> by_author{"asset.author"};
  static constexpr Index<Asset> by_name{"asset.name"};
  static constexpr Index<Asset> by_voter{"asset.voter"};

  /// The best liked first, under its kind and `all`; or else under `waiting`.
  static constexpr Index<Asset> by_shelf{"asset.shelf"};
  static constexpr Index<Asset> not_pinned{"asset.unpinned"};
  static constexpr size_t most_votes = 200;  ///< Each way.

  std::string id;  ///< The content address of its PNG.
  AgentId author;
  AssetKind role = AssetKind::background;
  std::string name;
  int width = 0;
  int height = 0;
  bool waiting = false;  ///< For a moderator.
  bool pinned = false;   ///< On the host's IPFS node.
  std::vector<AgentId> ups;
  std::vector<AgentId> downs;
  std::optional<Time> unused_since;
  std::optional<Time> warned_at;
  Time sent{};

  int score() const { return static_cast<int>(std::ssize(ups) - std::ssize(downs)); }
  void list_in(Listings& listings) const;
};
LABYRINTH_FIELDS(Asset, id, author, role, name, width, height, waiting, pinned, ups, downs,
                 unused_since, warned_at, sent)

/// Apart from its asset, so that a vote does not rewrite it.
struct AssetFile {
  static constexpr std::string_view kind = "asset_file";

  std::string id;
  Bytes png;
};
LABYRINTH_FIELDS(AssetFile, id, png)

/// The address of an image that was voted out or taken down, and cannot be sent again.
struct BarredAsset {
  static constexpr std::string_view kind = "barred_asset";

  std::string id;
};
LABYRINTH_FIELDS(BarredAsset, id)

/// The address of an image that has gone from the world, and is still pinned.
struct StalePin {
  static constexpr std::string_view kind = "stale_pin";
  static constexpr Index<StalePin> all{"stale_pin.all"};

  std::string id;

  void list_in(Listings& listings) const { listings.add(all, {}); }
};
LABYRINTH_FIELDS(StalePin, id)

std::vector<const Asset*> assets_by(Transaction& tx, const AgentId& author);

/// Whether it is by nobody muted and, if it waits, the viewer is its author or a moderator.
bool may_see(Transaction& tx, const AgentId& viewer, const Asset& asset);

/// By address, pointer or name, the sender's own first. The error's code is `unknown_asset`.
Result<const Asset*> find_asset(Transaction& tx, std::string_view text);

/// What a card's `image` points to; null if that is no asset, or has gone.
const Asset* asset_pointed_to(Transaction& tx, std::string_view image);

void erase_asset(Transaction& tx, const Asset& asset);

}  // namespace labyrinth::assets
