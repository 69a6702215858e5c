#include "game/workshop/limits.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "cards/lone_card.hpp"
#include "game/accounts/care.hpp"
#include "game/chat/community.hpp"
#include "game/props/prop_card.hpp"
#include "game/scenes/scene_card.hpp"

namespace labyrinth::workshop {
namespace {

std::vector<std::string> listed_words(std::string_view list) {
  std::vector<std::string> words;
  for (const auto word : split(list, ',')) {
    if (!trim(word).empty()) words.push_back(fold(trim(word)));
  }
  return words;
}

class LimitChecker {
 public:
  LimitChecker(Transaction& tx, CardProblems& problems) : tx_(tx), problems_(problems) {}

  void check_fields(const KindSpec& kind, const Card& card) {
    const auto open = open_fields(kind.kind);
    const Value fields = fields_of_card(kind, card);
    for (const auto& [field, value] : *fields.as<Value::Object>()) {
      if (contains(open, field)) continue;
      forbid(field, fmt::format("A player's {0} cannot set \"{1}\". Leave it out, or send the card "
                                "to the moderators with \"propose {0}\".",
                                kind.kind, field));
    }
    const auto namesake = tx_.cards().named(kind.kind, card.name);
    if (namesake && !(*namesake)->origin.author) {
      forbid("name", fmt::format("The world already has a {} called {}. Give yours another name.",
                                 kind.kind, (*namesake)->name));
    }
  }

  void check_venue(const VenueCard& venue) {
    const auto tags = open_tags(tx_);
    for (const auto& tag : venue.tags) {
      if (tag == "anywhere" || contains(tags, tag)) continue;
      forbid("tags", fmt::format("\"{}\" is not among the tags that players may use: {}.", tag,
                                 join(tags, ", ")));
    }
    const auto roles = open_roles(tx_, venue.origin.author);
    const auto is_it = [&](const std::string& role) { return slug(role) == slug(venue.role); };
    if (!venue.role.empty() && std::ranges::none_of(roles, is_it)) {
      forbid("role",
             fmt::format("The role \"{}\" is not on the host's list, which has {}.",
                         shorten(venue.role, 60), roles.empty() ? "none" : join_prose(roles)));
    }
    const std::string& image = venue.image;
    if (!image.empty() && !image.starts_with("https://") && !image.starts_with("asset:"))
      forbid("image", "An image is an asset's pointer, or an address that begins with https://.");
  }

  void check_prop(const PropCard& prop) {
    const int budget = tx_.rules<PenRules>().pen_power;
    const auto power =
        std::max(0, prop.attack) + std::max(0, prop.defense) + std::ssize(prop.utility);
    if (power > budget) {
      problems_.push_back(
          {"overpowered",
           prop.attack > 0    ? "attack"
           : prop.defense > 0 ? "defense"
                              : "utility",
           fmt::format("That prop is too powerful. Its attack, its defense and the number of its "
                       "uses add up to {}, and the most is {}.",
                       power, budget)});
    }
    // A slot of its own would let it be worn on top of everything else.
    std::vector<std::string> slots{"hand", "body"};
    for (const PropCard* other : tx_.cards().all<PropCard>()) {
      if (other->is_trusted() && !other->slot.empty()) add_once(slots, other->slot);
    }
    if (!prop.slot.empty() && !contains(slots, prop.slot))
      forbid("slot", fmt::format("A slot is one of these: {}.", join(slots, ", ")));
  }

  void check_scene(const SceneCard& scene) {
    if (scene.type == SceneType::immediate)
      forbid("type", "A player's scene cannot be immediate. Make it private or public.");
    if (scene.repeat && !scene.venue.text.starts_with('@'))
      forbid("repeat", "A scene can repeat only in its author's venue.");
  }

 private:
  void forbid(std::string_view field, std::string why) {
    problems_.push_back({"not_allowed", std::string(field), std::move(why)});
  }

  Transaction& tx_;
  CardProblems& problems_;
};

}  // namespace

Result<> PenRules::validate() const {
  if (std::min(pen_quota, eliza_quota) < 0 || std::max(pen_quota, eliza_quota) > Quota::highest)
    return fail("bad_rule", "pen_quota and eliza_quota are from 0 to {}", Quota::highest);
  if (pen_power < 0) return fail("bad_rule", "pen_power is at least 0");
  return {};
}

int quota_of(Transaction& tx, const AgentId& author) {
  if (const auto* own = tx.find<Quota>(author)) return own->cards;
  const auto& rules = tx.rules<PenRules>();
  return author == eliza_id ? rules.eliza_quota : rules.pen_quota;
}

std::vector<std::string> open_fields(std::string_view kind) {
  constexpr std::string_view of_all =
      "id, name, description, icon, glyph, color, rating, discovery, ";
  static const std::map<std::string_view, std::string_view> own{
      {VenueCard::kind, "tags, image, channel, role, doors, exits, when, layout, on_enter"},
      {PropCard::kind,
       "count, attack, defense, weight, utility, venue, slot, article, browsable, consumed, "
       "on_use"},
      {SceneCard::kind, "venue, when, repeat, type, locale, content, lethal, locking"}};
  const auto found = own.find(kind);
  if (found == own.end()) return {};
  return listed_words(std::string(of_all).append(found->second));
}

std::vector<std::string> open_tags(Transaction& tx) {
  return listed_words(tx.rules<PenRules>().pen_tags);
}

std::vector<std::string> open_roles(Transaction& tx, const AgentId& author) {
  auto roles = listed_words(tx.rules<PenRules>().pen_roles);
  const auto* account = tx.find<Account>(author);
  if (const auto* community = account ? tx.find<Community>(account->community) : nullptr) {
    for (const AllowedRole& role : community->roles) add_once(roles, role.name);
  }
  return roles;
}

void check_limits(Transaction& tx, const KindSpec& kind, const Card& card, CardProblems& problems) {
  LimitChecker checker(tx, problems);
  checker.check_fields(kind, card);
  if (kind.kind == VenueCard::kind) checker.check_venue(static_cast<const VenueCard&>(card));
  if (kind.kind == PropCard::kind) checker.check_prop(static_cast<const PropCard&>(card));
  if (kind.kind == SceneCard::kind) checker.check_scene(static_cast<const SceneCard&>(card));
}

}  // namespace labyrinth::workshop
