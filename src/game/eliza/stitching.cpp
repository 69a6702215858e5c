#include "game/eliza/stitching.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/eliza/material.hpp"
#include "game/workshop/limits.hpp"

namespace labyrinth::eliza {
namespace {

/// How much likelier a stranger or a fragment is for being named in the wish.
constexpr double wished_for = 50;

/// Whether the wish has one of these words, singular or plural.
bool wish_names(std::string_view wish, std::string_view words) {
  constexpr std::string_view idle[] = {"the", "and", "that", "who", "with", "for", "last"};
  const auto asked = fmt::format("-{}-", slug(wish));
  const std::string slugged = slug(words);
  return !wish.empty() && std::ranges::any_of(split(slugged, '-'), [&](std::string_view word) {
    return word.size() > 2 && !contains(idle, word) &&
           (asked.contains(fmt::format("-{}-", word)) ||
            asked.contains(fmt::format("-{}s-", word)));
  });
}

bool theme_answers(const Catalogue& cards, const ThemeCard& theme, std::string_view wish) {
  if (wish.empty()) return false;
  std::string words = theme.name + ' ' + join(theme.keywords, " ");
  for (const Stranger& stranger : theme.strangers) words += ' ' + stranger.name;
  for (const FragmentCard* fragment : cards.all<FragmentCard>()) {
    const bool is_subject =
        fragment->part == FragmentPart::room || fragment->part == FragmentPart::thing;
    if (is_subject && fragment->theme == theme.id) words += ' ' + fragment->name;
  }
  return wish_names(wish, words);
}

std::string title_case(std::string_view text) {
  std::vector<std::string> words;
  for (const auto word : split(text, ' ')) words.push_back(capitalize(word));
  return join(words, " ");
}

const ThemeCard* draw_theme(Transaction& tx, const Brief& brief) {
  if (const auto* given = tx.cards().find<ThemeCard>(brief.theme)) return given;
  auto themes = tx.cards().all<ThemeCard>();
  if (has_theme_for(tx.cards(), brief.wish)) {
    std::erase_if(themes,
                  [&](const auto* each) { return !theme_answers(tx.cards(), *each, brief.wish); });
  }
  std::vector<double> weights(themes.size());
  std::ranges::transform(themes, weights.begin(), [&](const ThemeCard* each) {
    return learned_weight(tx, ThemeCard::kind, each->id);
  });
  const auto drawn = tx.dice(eliza_id).weighted(weights);
  return drawn ? themes[*drawn] : nullptr;
}

class Needle {
 public:
  // Only a scene borrows from players, as only a scene can be withdrawn at no cost to anyone.
  Needle(Transaction& tx, const Brief& brief, const ThemeCard& theme)
      : tx_(tx),
        brief_(brief),
        theme_(theme),
        dice_(tx.dice(eliza_id)),
        material_(tx, brief.form == Form::scene) {
    recipe_.theme = theme.id;
    credit(theme);
    std::vector<double> weights(theme.strangers.size());
    std::ranges::transform(theme.strangers, weights.begin(), [&](const Stranger& each) {
      return wish_names(brief.wish, each.name) ? wished_for : 1;
    });
    const Stranger& stranger = theme.strangers[dice_.weighted(weights).value_or(0)];
    fillings_ = {{"stranger", "the " + stranger.name},
                 {"someone", stranger.look},
                 {"material", dice_.pick(theme.materials)}};
  }

  std::optional<Stitched> sew() && {
    card_.set("color", theme_.color);
    const bool is_whole = brief_.form == Form::scene   ? sew_scene()
                          : brief_.form == Form::venue ? sew_venue()
                                                       : sew_prop();
    if (!is_whole) return std::nullopt;
    if (brief_.form != Form::venue) card_.set("venue", brief_.venue.text);
    return Stitched{std::move(card_), std::move(recipe_)};
  }

 private:
  void credit(const Card& card) {
    if (card.origin.author) add_once(recipe_.sources, card.origin.author);
  }

  double weight_of(const FragmentCard& fragment) {
    if (fragment.theme && fragment.theme != theme_.id) return 0;
    const auto is_lacking = [&](const std::string& blank) { return material_.lacks(blank); };
    if (std::ranges::any_of(blanks_in(fragment.text()), is_lacking)) return 0;
    const auto* recent = tx_.find<RecentFragments>(eliza_id);
    const double freshness = recent && contains(recent->fragments, fragment.id) ? 0.1 : 1;
    return learned_weight(tx_, FragmentCard::kind, fragment.id) * freshness *
           (fragment.theme ? 3 : 1) * (wish_names(brief_.wish, fragment.name) ? wished_for : 1);
  }

  const FragmentCard* draw(FragmentPart part) {
    const auto& fragments = tx_.cards().listed<FragmentCard>(name_of_choice(part));
    std::vector<double> weights(fragments.size());
    std::ranges::transform(fragments, weights.begin(),
                           [&](const FragmentCard* each) { return weight_of(*each); });
    const auto drawn = dice_.weighted(weights);
    if (!drawn) return nullptr;
    const FragmentCard& fragment = *fragments[*drawn];
    recipe_.fragments.push_back(fragment.id);
    credit(fragment);
    for (const auto& blank : blanks_in(fragment.text())) material_.fill(blank, fillings_, recipe_);
    return &fragment;
  }

  std::string filled(const FragmentCard* fragment) const {
    return fill_blanks(fragment->text(), fillings_);
  }

  static Value list_of(const std::vector<std::string>& words) {
    return Value::Array(words.begin(), words.end());
  }

  // Each part has a knot to itself, so that their labels cannot clash.
  bool sew_scene() {
    const auto* meeting = draw(FragmentPart::meeting);
    const auto* trouble = draw(FragmentPart::trouble);
    const auto* parting = draw(FragmentPart::parting);
    if (!meeting || !trouble || !parting) return false;
    card_.set("name", fmt::format("{} and {}", title_case(fillings_["stranger"]), trouble->name));
    card_.set("content",
              fmt::format("{}-> meeting\n== meeting\n{}\n- -> trouble\n== trouble\n{}\n"
                          "- -> parting\n== parting\n{}\n- -> END",
                          scene_variables, filled(meeting), filled(trouble), filled(parting)));
    return true;
  }

  bool sew_venue() {
    const auto* room = draw(FragmentPart::room);
    const auto* detail = draw(FragmentPart::detail);
    if (!room || !detail) return false;
    const auto open = workshop::open_tags(tx_);
    auto tags = room->tags;
    std::erase_if(tags, [&](const std::string& tag) { return !contains(open, tag); });
    card_.set("name",
              fmt::format("The {} {}", title_case(dice_.pick(theme_.adjectives)), room->name));
    card_.set("description", filled(room) + '\n' + filled(detail));
    card_.set("icon", room->icon);
    card_.set("tags", list_of(tags));
    return true;
  }

  bool sew_prop() {
    const auto* thing = draw(FragmentPart::thing);
    const auto* quirk = draw(FragmentPart::quirk);
    if (!thing || !quirk) return false;
    card_.set("name", fillings_["material"] + ' ' + thing->name);
    card_.set("description", filled(thing));
    card_.set("on_use", filled(quirk) + "\n- -> END");
    card_.set("icon", thing->icon);
    card_.set("attack", thing->attack);
    card_.set("defense", thing->defense);
    card_.set("utility", list_of(thing->utility));
    card_.set("slot", thing->slot);
    return true;
  }

  Transaction& tx_;
  const Brief& brief_;
  const ThemeCard& theme_;
  Dice& dice_;
  WorldMaterial material_;
  Fillings fillings_;
  Value card_;
  Recipe recipe_;
};

}  // namespace

bool has_theme_for(const Catalogue& cards, std::string_view wish) {
  return std::ranges::any_of(cards.all<ThemeCard>(), [&](const ThemeCard* theme) {
    return theme_answers(cards, *theme, wish);
  });
}

Result<Stitched> stitch(Transaction& tx, const Brief& brief) {
  const ThemeCard* theme = draw_theme(tx, brief);
  auto stitched = theme ? Needle(tx, brief, *theme).sew() : std::nullopt;
  if (stitched) return std::move(*stitched);
  return fail("no_fragments",
              "Eliza has no fragments for such a {}. The host can switch on the deck \"eliza\".",
              name_of_choice(brief.form));
}

}  // namespace labyrinth::eliza
