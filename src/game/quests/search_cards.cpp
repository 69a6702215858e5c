#include "game/quests/search_cards.hpp"

#include "cards/card_context.hpp"
#include "game/agents/character.hpp"
#include "game/cycle/cycle_cards.hpp"
#include "game/props/prop_card.hpp"
#include "game/quests/casting.hpp"
#include "game/wilds/site.hpp"
#include "ink/runtime/runner.hpp"

namespace labyrinth::searching {
namespace {

/// From a settlement's crossroads, on verges where no villager loiters.
constexpr std::array<Point, LocalCard::to_a_settlement> doorsteps{{{-5, 2}, {5, 2}, {-2, 6}}};

void check_blanks(CardContext& context, const std::string& field, const std::string& text) {
  if (const auto known = check_template(text); !known) context.error(field, known.error().message);
}

/// A player must be able to follow a step from its words alone.
void check_directions(CardContext& context, const std::string& field, const ErrandStep& step) {
  const auto needed = step.at == Stop::site    ? std::vector{"{site}"}
                      : step.at == Stop::giver ? std::vector{"{giver}", "{town}"}
                                               : std::vector{"{other}", "{other_town}"};
  for (const char* blank : needed) {
    if (!step.text.contains(blank))
      context.error(field, fmt::format("must say where the step is taken, with {}", blank));
  }
}

}  // namespace

void FactionCard::check(const Catalogue& cards, CardContext& context) const {
  context.require<FactionCard>(cards, "rival", rival);
  context.require<LoreCard>(cards, "secret", secret);
  context.require<PropCard>(cards, "gift", gift);
  check_blanks(context, "bargain", bargain);
  check_blanks(context, "bar", bar);
  check_blanks(context, "welcome", welcome);
}

void LocalCard::prepare(CardContext& context) {
  if (!faction) context.error("faction", "a local needs a faction");
  if (tie == id) context.error("tie", "a tie is to somebody else");
  static_cast<Card&>(person) = *this;
  for (const Point step : doorsteps) {
    person.roles.push_back(
        {.role = "the " + trade, .x = region_side / 2 + step.x, .y = region_side / 2 + step.y});
  }
}

void LocalCard::check(const Catalogue& cards, CardContext& context) const {
  context.require<FactionCard>(cards, "faction", faction);
  context.require<LocalCard>(cards, "tie", tie);
}

void ErrandCard::prepare(CardContext& context) {
  context.within("reward", reward, 0, 1000);
  turning::compile_story(context, content, file);
  if (steps.empty() || steps.size() > most_steps)
    return context.error("steps", fmt::format("an errand has 1 to {} steps", most_steps));
  if (steps.back().at == Stop::site)
    context.error("steps", "the last step is with \"giver\" or \"other\", who gives the key");
  for (size_t at = 0; at < steps.size(); ++at) {
    const auto field = [&](const char* name) { return fmt::format("steps.{}.{}", at, name); };
    check_blanks(context, field("text"), steps[at].text);
    check_blanks(context, field("action"), steps[at].action);
    check_directions(context, field("text"), steps[at]);
    if (content.story && !ink::Runner(content.story).go_to(steps[at].knot))
      context.error(field("knot"), fmt::format("the story has no knot \"{}\"", steps[at].knot));
  }
}

void ErrandCard::check(const Catalogue& cards, CardContext& context) const {
  for (const auto& faction : factions) context.require<FactionCard>(cards, "factions", faction);
}

const LocalCard& local_card(const Catalogue& cards, const CardId& id) {
  static const LocalCard stranger{{.name = "somebody"}};
  const auto* card = cards.find<LocalCard>(id);
  return card ? *card : stranger;
}

const FactionCard& faction_card(const Catalogue& cards, const CardId& id) {
  static const FactionCard nobody{{.name = "the other lot"}};
  const auto* card = cards.find<FactionCard>(id);
  return card ? *card : nobody;
}

}  // namespace labyrinth::searching
