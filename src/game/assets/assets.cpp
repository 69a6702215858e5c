#include "game/assets/assets.hpp"

#include "game/assets/verbs.hpp"
#include "raster/raster.hpp"

namespace labyrinth::assets {
namespace {

void audit_asset(Transaction& tx, const Asset& asset, Findings& findings) {
  if (!tx.find<AssetFile>(asset.id)) findings.emplace_back("has lost its image");
}

void audit_asset_file(Transaction& tx, const AssetFile& file, Findings& findings) {
  if (!tx.find<Asset>(file.id)) findings.emplace_back("belongs to no asset");
  if (raster::content_address(file.png.content) != file.id)
    findings.emplace_back("does not match its address");
}

}  // namespace

void add_assets(Rulebook& rulebook) {
  rulebook.vocabulary.add_rules<AssetRules>();
  rulebook.add_audit(audit_asset);
  rulebook.add_audit(audit_asset_file);
  rulebook.add_record<BarredAsset>();
  rulebook.add_record<StalePin>();
  add_uploads(rulebook);
  add_gallery(rulebook);
  add_adornments(rulebook);
  add_hangings(rulebook);
  add_removals(rulebook);
}

}  // namespace labyrinth::assets
