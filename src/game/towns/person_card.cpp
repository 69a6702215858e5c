#include "game/towns/person_card.hpp"

#include "base/lists.hpp"
#include "cards/card_context.hpp"
#include "game/agents/character.hpp"
#include "game/places/layout.hpp"
#include "game/scenes/scene_card.hpp"
#include "space/walking.hpp"

namespace labyrinth {
namespace {

void check_cell(const Catalogue& cards, const PersonRole& role, const std::string& field,
                CardContext& context) {
  const auto* venue = cards.find<VenueCard>(role.venue);
  if (!venue || !role.x) return;
  const Point point{*role.x, *role.y};
  const auto [place, voxels] = build_venue(cards, *venue);
  const auto start = footing(voxels, place.arrival);
  const auto may_enter = [&](Point each) { return !place.door_at(each); };
  if (!start || (point != place.arrival && find_path(voxels, *start, point, may_enter))) return;
  context.warn(field, fmt::format("{},{} in \"{}\" should be free floor that can be walked to, and "
                                  "neither a door nor the \"@\"",
                                  point.x, point.y, role.venue.text));
}

}  // namespace

void PersonCard::prepare(CardContext& context) {
  if (roles.size() > most_roles)
    return context.error("roles", fmt::format("a person has at most {} roles", most_roles));
  for (size_t at = 0; at < roles.size(); ++at) {
    PersonRole& role = roles[at];
    const auto field = fmt::format("roles.{}", at);
    strip_venue_prefix(role.venue);
    if (!role.venue) context.error(field, R"(a role needs a "venue")");
    if (role.x.has_value() != role.y.has_value())
      context.error(field, R"(give both "x" and "y", or neither)");
    context.within(field + ".x", role.x.value_or(0), 0, 63);
    context.within(field + ".y", role.y.value_or(0), 0, 63);
  }
}

void PersonCard::check(const Catalogue& cards, CardContext& context) const {
  for (size_t at = 0; at < roles.size(); ++at) {
    const PersonRole& role = roles[at];
    const auto field = [&](std::string_view name) { return fmt::format("roles.{}.{}", at, name); };
    context.require<VenueCard>(cards, field("venue"), role.venue, Severity::warning);
    for (const auto& scene : role.scenes) context.require<SceneCard>(cards, field("scenes"), scene);
    for (const auto& hint : role.hints) context.require<LoreCard>(cards, field("hints"), hint);
    check_cell(cards, role, field("x"), context);
    const auto shadows = [&](const PersonRole& earlier) {
      return earlier.venue == role.venue && earlier.when.empty();
    };
    if (std::ranges::any_of(std::span(roles).first(at), shadows)) {
      context.warn(field("venue"),
                   R"(this role is never played, as an earlier one there has no "when")");
    }
  }
}

std::vector<std::string> PersonCard::listings() const {
  std::vector<std::string> keys;
  for (const auto& role : roles) {
    add_once(keys, venue_listing(role.venue));
    for (const auto& scene : role.scenes) add_once(keys, "scene:" + scene.text);
  }
  return keys;
}

}  // namespace labyrinth
