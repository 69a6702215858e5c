#include "game/accounts/care.hpp"

#include <cctype>

#include "base/lists.hpp"
#include "base/text.hpp"

namespace labyrinth {
namespace {

bool is_in_word(char byte) {
  return std::isalnum(static_cast<unsigned char>(byte)) != 0;
}

/// As whole words, so that forgetting Al leaves the Almanac alone.
size_t find_mention(std::string_view text, std::string_view name, size_t from) {
  const auto lower = [](unsigned char byte) { return std::tolower(byte); };
  while (!name.empty()) {
    const auto found = std::ranges::search(text.substr(from), name, {}, lower, lower);
    if (found.empty()) break;
    const auto at = static_cast<size_t>(found.begin() - text.begin());
    const size_t end = at + name.size();
    if ((at == 0 || !is_in_word(text[at - 1])) && (end == text.size() || !is_in_word(text[end])))
      return at;
    from = at + 1;
  }
  return std::string_view::npos;
}

}  // namespace

Rating ceiling_of(Transaction& tx, const AgentId& agent) {
  const auto* own = tx.find<Boundaries>(agent);
  return std::min(tx.rules<RatingRules>().rating_ceiling,
                  own ? own->ceiling : Boundaries{}.ceiling);
}

bool has_muted(Transaction& tx, const AgentId& listener, const AgentId& speaker) {
  const auto* own = tx.find<Boundaries>(listener);
  return own && contains(own->muted, speaker);
}

bool has_muted_mask(Transaction& tx, const AgentId& listener, std::string_view mask) {
  const auto* own = tx.find<Boundaries>(listener);
  return own && contains(own->muted_masks, fold(mask));
}

bool is_welcome(Transaction& tx, const AgentId& agent, const Card& card) {
  if (card.rating != Rating::everyone && card.rating > ceiling_of(tx, agent)) return false;
  return !card.origin.author || !has_muted(tx, agent, card.origin.author);
}

std::string author_name(Transaction& tx, const Card& card) {
  if (!card.origin.author) return {};
  return card.origin.author == eliza_id ? "Eliza" : name_of(tx, card.origin.author);
}

bool is_players_turn(Dice& dice, double players, double others) {
  constexpr double greatest_share = 25;
  if (players <= 0 || others <= 0) return players > 0;
  return dice.chance(std::min(greatest_share, 100 * players / (players + others)));
}

bool Redaction::mentions(std::string_view text) const {
  return std::ranges::any_of(names, [&](const std::string& name) {
    return find_mention(text, name, 0) != std::string_view::npos;
  });
}

void Redaction::apply(std::string& text) const {
  constexpr std::string_view blank = "(forgotten)";
  for (const auto& name : names) {
    for (size_t at = 0; (at = find_mention(text, name, at)) != std::string::npos;
         at += blank.size()) {
      text.replace(at, name.size(), blank);
    }
  }
}

void add_boundaries(Rulebook& rulebook) {
  rulebook.vocabulary.add_rules<RatingRules>();
  rulebook.add_record<Boundaries>();
}

}  // namespace labyrinth
