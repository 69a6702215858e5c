#include "game/assets/asset.hpp"

#include "base/text.hpp"

namespace labyrinth::assets {

Result<> AssetRules::validate() const {
  if (std::min(asset_quota, asset_limit) < 0 || asset_quota > 200 || asset_limit > 5000)
    return fail("bad_rule", "asset_quota is from 0 to 200, and asset_limit from 0 to 5000");
  if (asset_downvotes < 1 || asset_downvotes > 100)
    return fail("bad_rule", "asset_downvotes is from 1 to 100");
  if (asset_lifetime < std::chrono::hours(1))
    return fail("bad_rule", "asset_lifetime is at least an hour");
  return {};
}

void Asset::list_in(Listings& listings) const {
  listings.add(by_author, author);
  listings.add(by_name, slug(name));
  for (const auto* voters : {&ups, &downs}) {
    for (const AgentId& voter : *voters) listings.add(by_voter, voter);
  }
  if (waiting) return listings.add(by_shelf, "waiting");
  const auto rank = fmt::format("{:03}", static_cast<int>(most_votes) - score());
  listings.add(by_shelf, "all", rank);
  listings.add(by_shelf, name_of_choice(role), rank);
  if (!pinned) listings.add(not_pinned, {});
}

std::vector<const Asset*> assets_by(Transaction& tx, const AgentId& author) {
  return tx.query(Asset::by_author, author, {.limit = max_query_limit});
}

bool may_see(Transaction& tx, const AgentId& viewer, const Asset& asset) {
  if (viewer == asset.author) return true;
  const auto* account = tx.find<Account>(viewer);
  const bool moderates = (account && account->moderator) ||
                         (viewer == tx.sender() && tx.command().vouched != Permission::player);
  return moderates || (!asset.waiting && !has_muted(tx, viewer, asset.author));
}

Result<const Asset*> find_asset(Transaction& tx, std::string_view text) {
  const std::string name = slug(shorten(text, 100));
  std::vector<const Asset*> found = assets_by(tx, tx.sender());
  std::erase_if(found, [&](const Asset* own) { return slug(own->name) != name; });
  for (const Asset* other : tx.query(Asset::by_name, name, {.limit = 20})) found.push_back(other);
  if (const Asset* exact = asset_pointed_to(tx, text)) found = {exact};
  if (const auto* exact = tx.find<Asset>(shorten(text, 100))) found = {exact};
  for (const Asset* asset : found) {
    if (may_see(tx, tx.sender(), *asset)) return asset;
  }
  return fail("unknown_asset", "There is no asset \"{}\". \"assets\" lists them.",
              shorten(text, 70));
}

const Asset* asset_pointed_to(Transaction& tx, std::string_view image) {
  if (!image.starts_with(pointer_prefix)) return nullptr;
  return tx.find<Asset>(shorten(image.substr(pointer_prefix.size()), 100));
}

void erase_asset(Transaction& tx, const Asset& asset) {
  const std::string address = asset.id;
  if (asset.pinned) tx.put(StalePin{address});
  tx.erase<AssetFile>(address);
  tx.erase<Asset>(address);
}

}  // namespace labyrinth::assets
