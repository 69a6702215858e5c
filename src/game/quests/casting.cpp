#include "game/quests/casting.hpp"

#include "base/grammar.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/quests/search.hpp"

namespace labyrinth::searching {
namespace {

struct Part {
  const LocalCard& card;
  std::string town;
};

std::map<std::string, std::string> words_for(const Part& giver, const Part& other, std::string site,
                                             const FactionCard& faction, const FactionCard& rival) {
  std::map<std::string, std::string> words{
      {"giver", giver.card.name},
      {"other", other.card.name},
      {"relation", giver.card.tie == other.card.id ? giver.card.relation : "friend"},
      {"site", mid_sentence(std::move(site))},
      {"faction", faction.name},
      {"rival", rival.name}};
  for (const auto& [prefix, part] : {std::pair{std::string(), &giver}, {"other_", &other}}) {
    const auto pronoun = static_cast<size_t>(part->card.pronoun);
    const std::string he = std::array{"she", "he", "it"}.at(pronoun);
    words[prefix + "trade"] = part->card.trade;
    words[prefix + "town"] = part->town;
    words[prefix + "he"] = he;
    words[capitalize(prefix + "he")] = capitalize(he);
    words[prefix + "him"] = std::array{"her", "him", "it"}.at(pronoun);
    words[prefix + "his"] = std::array{"her", "his", "its"}.at(pronoun);
  }
  return words;
}

}  // namespace

Casting::Casting(Transaction& tx, const Task& task) {
  const Catalogue& cards = tx.cards();
  const County& county = county_of(tx);
  const auto name_at = [](const CountyPlace* place) { return place ? place->name : "the Wilds"; };
  const LocalCard& giver = local_card(cards, task.giver);
  const FactionCard& faction = faction_card(cards, giver.faction);
  words_ =
      words_for({giver, name_at(county.home_of(task.giver))},
                {local_card(cards, task.other), name_at(county.home_of(task.other))},
                name_at(county.place_at(task.site)), faction, faction_card(cards, faction.rival));
}

std::string Casting::fill(std::string text) const {
  for (const auto& [name, word] : words_) {
    const std::string blank = '{' + name + '}';
    for (size_t at = text.find(blank); at != std::string::npos;
         at = text.find(blank, at + word.size())) {
      text.replace(at, blank.size(), word);
    }
  }
  return text;
}

InkVariables Casting::variables() const {
  return {words_.begin(), words_.end()};
}

Result<> check_template(std::string_view text) {
  const LocalCard anyone;
  std::vector<std::string> names;
  for (const auto& [name, word] : words_for({anyone}, {anyone}, "", {}, {})) names.push_back(name);
  for (size_t at = text.find('{'); at != std::string_view::npos; at = text.find('{', at + 1)) {
    const auto name = text.substr(at + 1, text.find('}', at) - at - 1);
    if (!contains(names, name))
      return fail("bad_blank", "nothing fills {{{}}}.{}", name, did_you_mean(name, names));
  }
  return {};
}

}  // namespace labyrinth::searching
