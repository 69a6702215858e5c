#include "game/eliza/fragment_cards.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "cards/card_context.hpp"

namespace labyrinth::eliza {
namespace {

/// The word after the dollar sign at `at`.
std::string_view blank_at(std::string_view text, size_t at) {
  constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  text.remove_prefix(at + 1);
  return text.substr(0, text.find_first_not_of(letters));
}

}  // namespace

std::vector<std::string> blanks_in(std::string_view text) {
  std::vector<std::string> names;
  for (size_t at = text.find('$'); at != std::string_view::npos; at = text.find('$', at + 1)) {
    if (const auto name = blank_at(text, at); !name.empty()) names.push_back(fold(name));
  }
  return names;
}

std::string fill_blanks(std::string_view text, const Fillings& fillings) {
  std::string filled;
  for (size_t at = 0; at < text.size(); ++at) {
    const auto name = text[at] == '$' ? blank_at(text, at) : std::string_view();
    if (name.empty()) {
      filled += text[at];
      continue;
    }
    const std::string& filling = fillings.at(fold(name));
    filled += name.front() <= 'Z' ? capitalize(filling) : filling;
    at += name.size();
  }
  return filled;
}

void ThemeCard::prepare(CardContext& context) {
  if (strangers.empty()) context.error("strangers", "a theme needs at least one");
  if (adjectives.empty()) context.error("adjectives", "a theme needs at least one");
  if (materials.empty()) context.error("materials", "a theme needs at least one");
  for (auto& word : keywords) word = slug(word);
}

void FragmentCard::prepare(CardContext& context) {
  if (lines.empty()) return context.error("lines", "a fragment needs at least one");
  const std::vector<std::string> known{"stranger", "someone", "material", "person",
                                       "venue",    "prop",    "gift"};
  Fillings samples;
  for (const auto& blank : blanks_in(text())) {
    if (std::ranges::count(known, blank) == 0) {
      return context.error(
          "lines", fmt::format("there is no blank ${}.{}", blank, did_you_mean(blank, known)));
    }
    samples[blank] = "something";
  }
  const bool is_ink = part <= FragmentPart::parting || part == FragmentPart::quirk;
  if (!is_ink) return;
  // The variables go last, so that a fault's line is the fragment's own.
  auto script =
      Script::parse(fmt::format("{}\n- -> END\n{}", fill_blanks(text(), samples), scene_variables));
  if (!script) return context.error("lines", script.error().message);
  context.compile(*script, "lines");
}

void FragmentCard::check(const Catalogue& cards, CardContext& context) const {
  context.require<ThemeCard>(cards, "theme", theme);
}

std::vector<std::string> FragmentCard::listings() const {
  return {std::string(name_of_choice(part))};
}

std::string FragmentCard::text() const {
  return join(lines, "\n");
}

}  // namespace labyrinth::eliza
