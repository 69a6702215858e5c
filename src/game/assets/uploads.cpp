#include "base/base64.hpp"
#include "base/text.hpp"
#include "cards/pasted_text.hpp"
#include "game/assets/verbs.hpp"
#include "game/scenes/budget.hpp"
#include "game/workshop/limits.hpp"
#include "raster/raster.hpp"

namespace labyrinth::assets {
namespace {

/// In base64 it still fits in a command.
constexpr size_t most_file_bytes = 380 << 10;
constexpr size_t longest_asset_name = 40;

/// A small file can hold much work, and a large one a thousand times its size in padding.
constexpr int64_t steps_per_pixel = 2;
constexpr int64_t steps_per_file_byte = 25;

struct UploadLimits {
  size_t bytes = most_file_bytes;
  int side = raster::longest_side_read;
  int quota = 0;
  std::map<std::string, int> kinds;
};
LABYRINTH_FIELDS(UploadLimits, bytes, side, quota, kinds)

struct UploadData {
  UploadLimits limits;
};
LABYRINTH_FIELDS(UploadData, limits)

/// At 480, even noise is under the megabyte that IPFS takes as one block.
int side_kept(AssetKind kind) {
  return kind == AssetKind::equipment ? 192 : 480;
}

Reply explain_uploads(Transaction& tx) {
  UploadLimits limits{.quota = tx.rules<AssetRules>().asset_quota};
  for (const auto kind :
       {AssetKind::background, AssetKind::foreground, AssetKind::equipment, AssetKind::person})
    limits.kinds[std::string(name_of_choice(kind))] = side_kept(kind);
  return Reply{.title = "Pictures of your own"}
      .say(
          "A background goes behind your portrait or over your venue, and a foreground in front of "
          "you. Equipment is drawn for a prop that you wear, and a person is drawn for you.")
      .say(
          "Send a PNG or a JPEG of up to {} KiB and {} pixels a side. On Discord, attach it to "
          "upload; elsewhere it is: upload KIND \"NAME\" BASE64. You can keep {}, and anyone may "
          "use them.",
          limits.bytes >> 10, limits.side, limits.quota)
      .offer("See the gallery", ShowAssets{})
      .with(UploadData{limits});
}

Result<> check_room_for_asset(Transaction& tx) {
  const auto& rules = tx.rules<AssetRules>();
  if (rules.asset_quota == 0 || tx.rules<workshop::PenRules>().pen == workshop::Publishing::off)
    return fail("uploads_off", "This world takes no pictures from players.");
  if (std::ssize(assets_by(tx, tx.sender())) >= rules.asset_quota) {
    return fail("over_quota", "You have all {} of your assets. \"discard\" one first.",
                rules.asset_quota);
  }
  const auto limit = static_cast<size_t>(rules.asset_limit);
  const auto shelved = [&](auto shelf) { return tx.count(Asset::by_shelf, shelf, limit + 1); };
  if (shelved("all") + shelved("waiting") >= limit)
    return fail("over_quota", "The gallery is full. Try again when unused pictures have expired.");
  return check_ink_budget(tx, tx.sender());
}

Result<raster::Image> read_upload(Transaction& tx, std::string_view text) {
  if (text.starts_with("data:")) text.remove_prefix(text.find(',') + 1);
  const auto file = from_base64(text);
  if (!file) {
    return fail("bad_image",
                "Send the image itself, as a file or in base64. The server fetches no address.");
  }
  if (file->size() > most_file_bytes) {
    return fail("image_too_large", "That file is over the limit of {} KiB. Scale it down.",
                most_file_bytes >> 10);
  }
  auto image = raster::decode(*file);
  // A damaged file may have been decoded almost to its end.
  const int side = image || image.error().code != "bad_image" ? 0 : raster::longest_side_read / 2;
  const int64_t pixels = image ? image->width * image->height : side * side;
  charge_ink_steps(tx, tx.sender(),
                   pixels * steps_per_pixel + std::ssize(*file) * steps_per_file_byte);
  return image;
}

Reply upload_asset(Transaction& tx, const Upload& args) {
  if (!args.image) return explain_uploads(tx);
  if (!args.kind) {
    return refuse("bad_arguments",
                  "Say which kind it is: background, foreground, equipment or person.");
  }
  const std::string name = on_one_line(tidy_text(args.name.value_or("")));
  if (slug(name).empty() || code_points(name).size() > longest_asset_name)
    return refuse("bad_arguments", "Give it a name of up to {} letters.", longest_asset_name);
  if (const auto room = check_room_for_asset(tx); !room)
    return refuse(room.error()).offer("Your assets", ShowAssets{"mine"});
  auto sent = read_upload(tx, *args.image);
  if (!sent) return refuse(sent.error());

  const raster::Image image = raster::fit_within(std::move(*sent), side_kept(*args.kind));
  std::string png = raster::encode_png(image);
  const std::string address = raster::content_address(png);
  if (tx.find<BarredAsset>(address))
    return refuse("barred", "That picture was removed from this world. Send another.");
  if (const auto* same = tx.find<Asset>(address)) {
    Reply refusal = refuse("already_there", "The gallery has that very picture already.");
    return may_see(tx, tx.sender(), *same) ? present_asset(tx, *same, std::move(refusal)) : refusal;
  }

  const bool waits = tx.rules<workshop::PenRules>().pen == workshop::Publishing::review;
  tx.put(AssetFile{address, {std::move(png)}});
  Asset& asset =
      tx.put(Asset{address, tx.sender(), *args.kind, name, image.width, image.height, waits});
  asset.sent = tx.now();
  watch_for_disuse(tx, asset);
  return present_asset(tx, asset,
                       Reply{.text = {waits ? "It waits for a moderator. You will be told."
                                            : "Eliza finds a nail for it in the gallery."}});
}

}  // namespace

void add_uploads(Rulebook& rulebook) {
  rulebook.add_verb(
      {.help = "Add a picture of your own, for portraits and venues.", .verbatim = true},
      upload_asset);
}

}  // namespace labyrinth::assets
