#include <algorithm>

#include "base/lists.hpp"
#include "engine/timers.hpp"
#include "game/assets/adornments.hpp"
#include "game/assets/verbs.hpp"
#include "game/care/other_works.hpp"
#include "game/places/venue_card.hpp"

// How an asset leaves the world: by votes, by its author's or a moderator's word, or by disuse.
namespace labyrinth::assets {
namespace {

/// Of an asset's lifetime, so by default these are days.
constexpr int checks_in_a_lifetime = 30;
constexpr int checks_of_notice = 7;

struct CheckAsset {
  static constexpr std::string_view verb = "timer.asset";
  std::string asset;
};
LABYRINTH_FIELDS(CheckAsset, asset)

Duration between_checks(Transaction& tx) {
  return tx.rules<AssetRules>().asset_lifetime / checks_in_a_lifetime;
}

void remove_asset(Transaction& tx, const Asset& asset) {
  cancel<CheckAsset>(tx, asset.id);
  erase_asset(tx, asset);
}

void bar_asset(Transaction& tx, const Asset& asset, std::string_view by_whom) {
  tx.tell(asset.author, Reply{}.say("Your picture “{}” was removed by {}.", asset.name, by_whom));
  tx.put(BarredAsset{asset.id});
  remove_asset(tx, asset);
}

Reply vote_on_asset(Transaction& tx, const Account& voter, const VoteOnAsset& args) {
  const auto found = find_asset(tx, args.asset);
  if (!found) return refuse(found.error());
  if ((*found)->author == voter.id)
    return refuse("own_asset", "That one is yours. Let others judge it.");
  const auto& rules = tx.rules<AssetRules>();
  if (const Duration left = voter.created + rules.asset_voter_age - tx.now(); left > Duration(0)) {
    return refuse("too_new", "You can vote in {}. Until then, \"report\" or \"mute\" its author.",
                  in_words(left));
  }
  Asset& asset = tx.edit(**found);
  std::erase(asset.ups, voter.id);
  std::erase(asset.downs, voter.id);
  auto& side = args.way == Thumb::up ? asset.ups : asset.downs;
  side.push_back(voter.id);
  keep_last(side, Asset::most_votes);
  if (asset.score() > -rules.asset_downvotes)
    return present_asset(tx, asset, Reply{}.say("Your vote is counted."));
  bar_asset(tx, asset, "the players' votes");
  return Reply{}.say("Yours was the last vote needed. Eliza takes it off its nail.");
}

Reply discard_asset(Transaction& tx, const Discard& args) {
  const auto asset = find_asset(tx, args.asset);
  if (!asset) return refuse(asset.error());
  if ((*asset)->author != tx.sender()) {
    return refuse("not_yours", "Only its author can discard that.")
        .offer("Vote against it", VoteOnAsset{(*asset)->id, Thumb::down});
  }
  remove_asset(tx, **asset);
  return Reply{}.say("It is gone from the gallery, and from wherever it was used.");
}

Reply take_asset_down(Transaction& tx, const TakeDown& args) {
  const auto asset = find_asset(tx, args.asset);
  if (!asset) return refuse(asset.error());
  bar_asset(tx, **asset, "a moderator");
  return Reply{}.say("It is gone, and the same picture cannot be sent again.");
}

Reply unveil_asset(Transaction& tx, const Unveil& args) {
  const auto found = find_asset(tx, args.asset);
  if (!found) return refuse(found.error());
  if (!(*found)->waiting) return refuse("not_waiting", "That is in the gallery already.");
  Asset& asset = tx.edit(**found);
  asset.waiting = false;
  watch_for_disuse(tx, asset);
  tx.tell(asset.author, Reply{}.say("Your picture “{}” is now in the gallery.", asset.name));
  return Reply{}.say("It is in the gallery.").offer("What else waits?", ShowAssets{"waiting"});
}

bool is_asset_used(Transaction& tx, const Asset& asset) {
  const std::string pointer = std::string(pointer_prefix) + asset.id;
  return tx.count(Adornments::by_asset, asset.id, 1) > 0 ||
         std::ranges::count(tx.cards().all<VenueCard>(), pointer, &VenueCard::image) > 0;
}

Reply check_asset(Transaction& tx, const CheckAsset& args) {
  const auto* found = tx.find<Asset>(args.asset);
  if (!found) return {};
  Asset& asset = tx.edit(*found);
  schedule(tx, asset.id, between_checks(tx), {}, args);
  if (const bool is_used = is_asset_used(tx, asset); is_used || !asset.unused_since) {
    asset.unused_since = is_used ? std::nullopt : std::optional(tx.now());
    asset.warned_at.reset();
    return {};
  }
  const Duration notice = checks_of_notice * between_checks(tx);
  const Duration idle = tx.now() - *asset.unused_since;
  if (asset.warned_at && tx.now() - *asset.warned_at >= notice) {
    tx.tell(asset.author, Reply{}.say("Your picture “{}” went unused, and has faded.", asset.name));
    remove_asset(tx, asset);
  } else if (!asset.warned_at && idle >= tx.rules<AssetRules>().asset_lifetime - notice) {
    asset.warned_at = tx.now();
    tx.tell(asset.author, Reply{}.say("Nobody is using your picture “{}”, and it will fade in {} "
                                      "unless someone does. See \"assets mine\".",
                                      asset.name, in_words(notice)));
  }
  return {};
}

void name_asset(Transaction& tx, care::NamingWork& naming) {
  const auto found = find_asset(tx, naming.text);
  if (!found) return;
  const Asset& asset = **found;
  naming.work = {asset.id, asset.name, asset.author, action("See the picture", ShowAsset{asset.id}),
                 action("Take it down", TakeDown{asset.id})};
}

/// They wait for a moderator again, out of sight, so that a mistake loses nothing.
void roll_back_assets(Transaction& tx, care::RollingBack& rolling) {
  for (const Asset* asset : assets_by(tx, rolling.author)) {
    if (asset->sent >= rolling.since && !std::exchange(tx.edit(*asset).waiting, true))
      ++rolling.undone;
  }
}

void forget_assets(Transaction& tx, Forgetting& forgetting) {
  const AgentId& id = forgetting.account.id;
  for (const Asset* asset : assets_by(tx, id)) remove_asset(tx, *asset);
  for (const Asset* judged : tx.query(Asset::by_voter, id, {.limit = max_query_limit})) {
    Asset& asset = tx.edit(*judged);
    std::erase(asset.ups, id);
    std::erase(asset.downs, id);
  }
}

}  // namespace

void watch_for_disuse(Transaction& tx, Asset& asset) {
  asset.unused_since = tx.now();
  asset.warned_at.reset();
  schedule(tx, asset.id, between_checks(tx), {}, CheckAsset{asset.id});
}

void add_removals(Rulebook& rulebook) {
  rulebook.add_verb({.help = "Vote an asset up or down. Enough votes against remove it."},
                    vote_on_asset);
  rulebook.add_verb({.help = "Remove an asset of your own."}, discard_asset);
  rulebook.add_verb(
      {.help = "Remove anyone's asset, for good.", .permission = Permission::moderator},
      take_asset_down);
  rulebook.add_verb(
      {.help = "Let an asset that waits into the gallery.", .permission = Permission::moderator},
      unveil_asset);
  rulebook.add_verb({.permission = Permission::system}, check_asset);
  rulebook.listen(name_asset);
  rulebook.listen(roll_back_assets);
  rulebook.listen(forget_assets);
}

}  // namespace labyrinth::assets
