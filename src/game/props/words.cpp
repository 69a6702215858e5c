#include "game/props/words.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"

namespace labyrinth {
namespace {

bool is_proper(const PropCard& card) {
  return capitalize(card.name) == card.name || card.name.starts_with("the ") ||
         card.name.starts_with("a ") || card.name.starts_with("an ");
}

std::string_view guess_article(const PropCard& card) {
  const auto head = std::string_view(card.name).substr(0, card.name.find(" of "));
  const bool plural = head.ends_with('s') && !head.ends_with("ss") && !head.ends_with("us");
  if (is_proper(card) || plural) return "";
  return std::string_view("aeiou").contains(head.front()) ? "an" : "a";
}

struct Grade {
  double up_to;
  std::string_view words;
};

constexpr std::array<Grade, 6> weight_grades{{{0.05, "weighs next to nothing"},
                                              {0.5, "is easy to carry"},
                                              {2, "has some heft"},
                                              {6, "is heavy"},
                                              {15, "is very heavy"},
                                              {1e9, "is a job for a horse"}}};
constexpr std::array<Grade, 5> attack_grades{{{-1, "gets in the way of a fight"},
                                              {1, "could just about bruise"},
                                              {3, "would hurt"},
                                              {6, "is a real weapon"},
                                              {1e9, "is a terror in a fight"}}};
constexpr std::array<Grade, 5> defense_grades{{{-1, "leaves you open"},
                                               {1, "would turn a scratch"},
                                               {3, "would soften a blow"},
                                               {6, "is real protection"},
                                               {1e9, "is as good as a wall"}}};

std::string grade_of(std::span<const Grade> grades, double amount) {
  return std::string(std::ranges::find_if(grades, [&](const Grade& grade) {
                       return amount <= grade.up_to;
                     })->words);
}

/// Nothing if the two are much alike.
std::optional<std::string> compare_amounts(double own, double other, std::string_view more,
                                           std::string_view less) {
  constexpr double noticeable = 1.15;
  constexpr double striking = 2.5;
  const double larger = std::max(own, other);
  const double smaller = std::min(own, other);
  if (own == other || (smaller > 0 && larger < smaller * noticeable)) return std::nullopt;
  return fmt::format("{}{}", larger >= std::max(smaller, 0.4) * striking ? "far " : "",
                     own > other ? more : less);
}

/// The best carried rival for the same slot.
const PropCard* yardstick_for(Transaction& tx, const PropCard& card, const AgentId& agent) {
  if (card.slot.empty()) return nullptr;
  const PropCard* best = nullptr;
  for (const auto* carried : carried_by(tx, agent)) {
    const PropCard& other = card_of(tx, *carried);
    if (other.slot != card.slot || &other == &card) continue;
    if (!best || other.attack + other.defense > best->attack + best->defense) best = &other;
  }
  return best;
}

std::string numbers_in_words(const PropCard& card, const PropCard* yardstick) {
  std::vector<std::string> parts;
  if (yardstick) {
    for (auto& part :
         {compare_amounts(card.weight, yardstick->weight, "heavier", "lighter"),
          compare_amounts(card.attack, yardstick->attack, "more dangerous", "less dangerous"),
          compare_amounts(card.defense, yardstick->defense, "more protective",
                          "less protective")}) {
      if (part) parts.push_back(*part);
    }
    if (parts.empty()) return fmt::format("Much like your {}.", yardstick->name);
    const auto rest = std::span(parts).subspan(1);
    return fmt::format("{} than your {}{}{}.", capitalize(parts.front()), yardstick->name,
                       rest.empty()       ? ""
                       : rest.size() == 1 ? ", and "
                                          : ", ",
                       join_prose(rest));
  }
  parts.push_back(grade_of(weight_grades, card.weight));
  if (card.attack != 0) parts.push_back(grade_of(attack_grades, card.attack));
  if (card.defense != 0) parts.push_back(grade_of(defense_grades, card.defense));
  return fmt::format("It {}.", join_prose(parts));
}

std::string without_article(std::string words) {
  for (const std::string_view article : {"the-", "an-", "a-", "my-"}) {
    if (words.starts_with(article)) return words.substr(article.size());
  }
  return words;
}

}  // namespace

std::string a(const PropCard& card) {
  const std::string_view article =
      card.article ? std::string_view(*card.article) : guess_article(card);
  return article.empty() ? card.name : fmt::format("{} {}", article, card.name);
}

std::string the(const PropCard& card) {
  return is_proper(card) && !card.article ? card.name : "the " + card.name;
}

std::string name_of(Transaction& tx, const Prop& prop) {
  const PropCard& card = prop_card(tx.cards(), prop.card);
  if (prop.memento) return "memento of " + a(card);
  return prop.inscription ? tx.emit(NamingProp{prop, card.name}).name : card.name;
}

std::string a(Transaction& tx, const Prop& prop) {
  return prop.inscription ? "a " + name_of(tx, prop) : a(card_of(tx, prop));
}

std::string the(Transaction& tx, const Prop& prop) {
  return prop.inscription ? "the " + name_of(tx, prop) : the(card_of(tx, prop));
}

std::string list_props(Transaction& tx, std::span<const Prop* const> props) {
  constexpr size_t most_listed = 8;
  std::vector<std::string> names;
  std::map<std::string, int> counts;
  for (const auto* prop : props) {
    const std::string name = a(tx, *prop);
    if (++counts[name] == 1) names.push_back(name);
  }
  for (auto& name : names) {
    if (const int count = counts[name]; count > 1) name += fmt::format(" (×{})", count);
  }
  if (names.size() > most_listed) {
    names.resize(most_listed - 1);
    names.emplace_back("more");
  }
  return join_prose(names);
}

std::string describe_prop(Transaction& tx, const Prop& prop, const AgentId& agent) {
  const PropCard& card = card_of(tx, prop);
  std::string text = fmt::format("{} {}", card.description,
                                 numbers_in_words(card, yardstick_for(tx, card, agent)));
  if (!card.utility.empty()) text += fmt::format(" Uses: {}.", join(card.utility, ", "));
  tx.emit(DescribingProp{prop, text});
  if (prop.pledged) text += " It is Eliza's until you have repaid her.";
  if (card.count == 1 && !prop.copy) text += " There is no other in the world.";
  if (card.count > 1 && !prop.copy) text += fmt::format(" The world holds only {}.", *card.count);
  if (tx.rules<PropRules>().reveal_numbers) {
    text += fmt::format(" (Attack {}, defense {}, {} kg.)", card.attack, card.defense, card.weight);
  }
  return std::string(trim(text));
}

Result<const Prop*> pick_prop(Transaction& tx, std::span<const Prop* const> props,
                              std::string_view text, std::string_view lack) {
  const std::string folded = fold(text);
  const std::string wanted = without_article(slug(text));
  std::vector<std::string> spellings;
  std::vector<std::string> partial_names;
  const Prop* partial = nullptr;
  for (const auto* prop : props) {
    const std::string name = name_of(tx, *prop);
    const std::string words = without_article(slug(name));
    const bool by_id = prop->id.text == folded || (!prop->memento && fold(prop->card) == folded);
    if (by_id || fold(name) == folded || (!wanted.empty() && words == wanted)) return prop;
    if (!wanted.empty() && ('-' + words + '-').contains('-' + wanted + '-') &&
        add_once(partial_names, name))
      partial = prop;
    spellings.push_back(name);
    for (const auto word : split(name, ' ')) spellings.emplace_back(word);
  }
  if (partial_names.size() == 1) return partial;
  if (partial) return fail("ambiguous", "Which do you mean: {}?", join_prose(partial_names, "or"));
  return fail("unknown_prop", "{} \"{}\".{}", lack, text, did_you_mean(text, spellings));
}

}  // namespace labyrinth
