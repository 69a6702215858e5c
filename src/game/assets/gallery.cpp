#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/assets/adornments.hpp"
#include "game/assets/verbs.hpp"

// Looking through the assets.
namespace labyrinth::assets {
namespace {

constexpr size_t assets_to_a_page = 5;

struct ShowAsset {
  static constexpr std::string_view verb = "asset";
  std::string asset;
};
LABYRINTH_FIELDS(ShowAsset, asset)

struct AssetSummary {
  std::string id;
  std::string pointer;
  std::string url;
  AssetKind kind = AssetKind::background;
  std::string name;
  std::string author;
  int width = 0;
  int height = 0;
  int score = 0;
  bool own = false;
  bool waiting = false;
  std::optional<std::string> ipfs;
};
LABYRINTH_FIELDS(AssetSummary, id, pointer, url, kind, name, author, width, height, score, own,
                 waiting, ipfs)

struct AssetData {
  AssetSummary asset;
};
LABYRINTH_FIELDS(AssetData, asset)

struct GalleryData {
  std::vector<AssetSummary> assets;
  bool more = false;
};
LABYRINTH_FIELDS(GalleryData, assets, more)

AssetSummary summary_of(Transaction& tx, const Asset& asset) {
  return {asset.id,
          std::string(pointer_prefix) + asset.id,
          std::string(route_prefix) + asset.id,
          asset.role,
          asset.name,
          name_of(tx, asset.author),
          asset.width,
          asset.height,
          asset.score(),
          asset.author == tx.sender(),
          asset.waiting,
          unless_empty(asset.pinned ? "ipfs://" + asset.id : "")};
}

Reply show_asset(Transaction& tx, const ShowAsset& args) {
  const auto asset = find_asset(tx, args.asset);
  if (!asset) return refuse(asset.error()).offer("See the gallery", ShowAssets{});
  return present_asset(tx, **asset, {});
}

Reply show_assets(Transaction& tx, const ShowAssets& args) {
  constexpr std::string_view shelves[] = {"all",        "mine",      "waiting", "background",
                                          "foreground", "equipment", "person"};
  const std::string shelf = fold(args.shelf.value_or("all"));
  if (!contains(shelves, shelf)) {
    return refuse("bad_arguments",
                  "Ask for all, mine, waiting, background, foreground, equipment or person.");
  }
  const int page = std::clamp(args.page.value_or(1), 1, 1000);
  const size_t end = static_cast<size_t>(page) * assets_to_a_page;
  const auto listed = shelf == "mine" ? assets_by(tx, tx.sender())
                                      : tx.query(Asset::by_shelf, shelf, {.limit = end + 1});
  Reply reply{.title = "The Gallery"};
  GalleryData data{.more = listed.size() > end};
  for (size_t at = end - assets_to_a_page; at < std::min(end, listed.size()); ++at) {
    if (!may_see(tx, tx.sender(), *listed[at])) continue;
    const auto& shown = data.assets.emplace_back(summary_of(tx, *listed[at]));
    reply.offer(fmt::format("{} ({}), by {}", shown.name, name_of_choice(shown.kind), shown.author),
                ShowAsset{shown.id});
  }
  reply.text = {data.assets.empty() ? "Bare nails, and a good light."
                                    : "Pictures that players have made, for anyone's portrait."};
  if (data.more) return reply.offer("More", ShowAssets{shelf, page + 1}).with(data);
  return reply.offer("Add your own", Upload{}).with(data);
}

/// Moderators look for all that waits under `review`.
void mention_waiting_assets(Transaction& tx, Commanding& commanding) {
  if (commanding.answer || commanding.verb.name != "review") return;
  if (tx.count(Asset::by_shelf, "waiting", 1) == 0) return;
  tx.tell(tx.sender(),
          Reply{}.say("Pictures wait to be seen.").offer("See them", ShowAssets{"waiting"}));
}

}  // namespace

Reply present_asset(Transaction& tx, const Asset& asset, Reply reply) {
  const AssetSummary summary = summary_of(tx, asset);
  reply.title = asset.name;
  reply.picture = std::string(picture_prefix) + asset.id;
  reply.fields = {
      {"Kind", std::string(name_of_choice(asset.role))},
      {"By", summary.author},
      {"Votes", fmt::format("{} for, {} against", asset.ups.size(), asset.downs.size())},
      {"Pointer", summary.pointer}};
  const bool moderates = permission_of_sender(tx) != Permission::player;
  if (asset.waiting) {
    if (moderates) reply.offer("Let it in", Unveil{asset.id});
  } else {
    if (is_adorned_with(tx, tx.sender(), asset)) {
      reply.offer("Take it off your portrait", Unadorn{asset.role});
    } else {
      reply.offer("Put it in your portrait", Adorn{asset.id});
    }
    if (asset.role == AssetKind::background) reply.offer("Hang it in your venue", Hang{asset.id});
    if (!summary.own) {
      reply.offer("Vote for it", VoteOnAsset{asset.id, Thumb::up});
      reply.offer("Vote against it", VoteOnAsset{asset.id, Thumb::down});
    }
  }
  if (summary.own) reply.offer("Discard it", Discard{asset.id});
  if (!summary.own)
    reply.offer(moderates ? action("Take it down", TakeDown{asset.id})
                          : Action{"Report it", "report " + asset.id});
  return reply.with(AssetData{summary});
}

void add_gallery(Rulebook& rulebook) {
  rulebook.add_verb({.help = "List players' pictures: all, mine, or those of one kind."},
                    show_assets);
  rulebook.add_verb({.help = "Look at one of the players' pictures."}, show_asset);
  rulebook.listen(mention_waiting_assets);
}

}  // namespace labyrinth::assets
