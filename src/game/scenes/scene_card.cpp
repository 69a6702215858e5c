#include "game/scenes/scene_card.hpp"

#include "base/lists.hpp"
#include "cards/card_context.hpp"
#include "cards/catalogue.hpp"
#include "game/places/venue_card.hpp"
#include "game/scenes/locale.hpp"

namespace labyrinth {

void FindableCard::prepare_finding(CardContext& context) {
  context.within("discovery", discovery, 0, 100);
  strip_venue_prefix(venue);
}

void FindableCard::check_finding(const Catalogue& cards, CardContext& context) const {
  context.require<VenueCard>(cards, "venue", venue, Severity::warning);
}

std::vector<std::string> SceneCard::listings() const {
  return {venue_listing(venue)};
}

void SceneCard::prepare(CardContext& context) {
  prepare_finding(context);
  locale = plain_language_tag(locale);
  if (content && !file.empty())
    return context.error("file", R"(a scene has "content" or "file", not both)");
  if (!file.empty()) return context.compile_file(content, "file", file);
  if (!content)
    return context.warn("", R"(with no "content" or "file", this scene is never found)");
  context.compile(content, "content");
}

void SceneCard::check(const Catalogue& cards, CardContext& context) const {
  check_finding(cards, context);
  if (const SceneCard& first = *cards.find<SceneCard>(id); first.venue != venue) {
    context.warn("venue", fmt::format("a translation is found where \"{}\" is, whatever this says",
                                      first.name));
  }
}

void DungeonCard::check(const Catalogue& cards, CardContext& context) const {
  check_finding(cards, context);
  if (scenes.empty() || scenes.size() > most_scenes) {
    context.error("scenes", fmt::format("a dungeon has 1 to {} scenes", most_scenes));
  }
  for (const auto& scene : scenes) context.require<SceneCard>(cards, "scenes", scene);
}

std::vector<std::string> DungeonCard::listings() const {
  std::vector keys{venue_listing(venue)};
  for (const auto& scene : scenes) add_once(keys, "scene:" + scene.text);
  return keys;
}

bool is_in_dungeon(const Catalogue& cards, const SceneCard& scene) {
  return !cards.listed<DungeonCard>("scene:" + scene.id.text).empty();
}

}  // namespace labyrinth
