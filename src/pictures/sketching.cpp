#include "pictures/sketching.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "game/agents/character.hpp"
#include "game/agents/nature.hpp"
#include "game/assets/asset.hpp"
#include "game/doors/known_world.hpp"
#include "game/journal/sharing.hpp"
#include "game/journal/snapshot.hpp"
#include "game/props/outfit.hpp"
#include "pictures/asset_sketch.hpp"
#include "pictures/diorama_sketch.hpp"
#include "pictures/parts.hpp"
#include "pictures/view_sketch.hpp"

namespace labyrinth {
namespace {

constexpr size_t most_venues_drawn = 1000;

Result<paint::Sketch> sketch_portrait(Transaction& tx, const AgentId& viewer,
                                      std::string_view sitter) {
  const auto account = find_account(tx, sitter);
  if (!account) return fail("no_picture", "{}", account.error().message);
  const AgentId& id = (*account)->id;
  const auto& nature = tx.get<Nature>(id);
  paint::PortraitSketch portrait{.seed = tx.fixed_dice("portrait/" + (*account)->identity).next(),
                                 .face = nature.face,
                                 .bearing = tx.get<Character>(id).bearing,
                                 .color = nature.color,
                                 .planet = name_of(nature.planet),
                                 .daemon = nature.daemon_name,
                                 .alive = tx.get<Agent>(id).alive};
  portrait.background = portrait_artwork(tx, viewer, id, "background");
  portrait.person = portrait_artwork(tx, viewer, id, "person");
  portrait.foreground = portrait_artwork(tx, viewer, id, "foreground");
  for (const Prop* prop : worn_by(tx, id)) {
    const PropCard& card = card_of(tx, *prop);
    Bytes artwork = portrait_artwork(tx, viewer, id, "equipment", prop->card);
    const bool plain = card.starting && card.slot == "body" && artwork.content.empty();
    portrait.worn.push_back({{card.icon, card.glyph.empty() ? "!" : card.glyph, card.color},
                             card.slot,
                             plain,
                             std::move(artwork)});
  }
  return portrait;
}

Result<paint::Sketch> sketch_snapshot(Transaction& tx, const AgentId& reader,
                                      std::string_view key) {
  const auto* snapshot = tx.find<Snapshot>(key);
  if (!snapshot || !may_read_journal(tx, reader, snapshot->owner))
    return fail("no_picture", "No journal that you can read has that picture.");
  return sketch_diorama(tx.cards(), {.agent = snapshot->owner, .parts = ViewParts(snapshot->parts)},
                        snapshot->scenery());
}

Result<paint::Sketch> sketch_map(const Value& known) {
  paint::MapSketch map{std::string(known["name"].text()), std::string(known["here"].text()),
                       read_parts<paint::MapVenue>(known["venues"], most_venues_drawn),
                       read_parts<paint::MapPassage>(known["passages"], 3 * most_venues_drawn),
                       read_parts<paint::MapRegion>(known["regions"], most_venues_drawn)};
  if (map.venues.empty()) return fail("no_picture", "There is nothing on your map yet.");
  return map;
}

Result<paint::Sketch> sketch_chart(const Value& data) {
  paint::ChartSketch chart{std::string(data["title"].text()),
                           read_parts<paint::Bar>(data["bars"], paint::ChartSketch::max_bars)};
  std::erase_if(chart.bars, [](const paint::Bar& bar) { return !std::isfinite(bar.value); });
  if (chart.bars.empty())
    return fail("no_picture", "A chart needs \"data\" with \"chart\": {{\"title\", \"bars\"}}.");
  return chart;
}

}  // namespace

Result<paint::Sketch> sketch_picture(Transaction& tx, const AgentId& agent,
                                     const PictureRequest& request) {
  constexpr std::string_view portrait = "portrait/";
  const std::string_view name = request.picture;
  if (name == "view") {
    paint::ViewSketch view = sketch_view(tx.emit(View{agent}));
    view.banner = venue_artwork(tx, agent);
    return view;
  }
  if (name.starts_with(assets::picture_prefix))
    return sketch_asset(tx, agent, name.substr(assets::picture_prefix.size()));
  if (name == "diorama")
    return sketch_diorama(tx.cards(), tx.emit(View{agent}), scenery_of(tx, agent));
  if (name.starts_with(snapshot_prefix))
    return sketch_snapshot(tx, agent, name.substr(snapshot_prefix.size()));
  if (name.starts_with(portrait)) return sketch_portrait(tx, agent, name.substr(portrait.size()));
  if (name == "map") return sketch_map(to_value(known_world(tx, agent)));
  if (name == "chart") return sketch_chart(request.data["chart"]);
  return fail("no_picture", "There is no picture \"{}\". Send the \"picture\" of a reply.",
              shorten(printable(name), 40));
}

}  // namespace labyrinth
