#include "game/quests/favour.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/agents/character.hpp"
#include "game/props/handling.hpp"
#include "game/scenes/functions.hpp"

namespace labyrinth::searching {
namespace {

constexpr int most_favour = 9;
constexpr int favour_for_secret = 3;
constexpr int favour_for_gift = 5;

struct ShowFactions {
  static constexpr std::string_view verb = "factions";
};
LABYRINTH_NO_FIELDS(ShowFactions)

struct FavourData {
  std::map<CardId, int> favour;
};
LABYRINTH_FIELDS(FavourData, favour)

std::string_view regard_in_words(int favour) {
  if (favour <= hated_favour) return "an enemy";
  if (favour < 0) return "a nuisance";
  if (favour == 0) return "a stranger";
  if (favour < trusted_favour) return "a nodding acquaintance";
  return favour < favour_for_gift ? "a friend" : "one of the family";
}

void move_favour(Transaction& tx, Search& search, const FactionCard& faction, int by) {
  int& favour = search.favour[faction.id];
  const auto before = regard_in_words(favour);
  favour = std::clamp(favour + by, -most_favour, most_favour);
  if (regard_in_words(favour) != before)
    tx.tell(search.id,
            Reply{}.say("To {}, you are now {}.", faction.name, regard_in_words(favour)));
}

Reply show_factions(Transaction& tx, const Agent& agent, const ShowFactions& /*args*/) {
  const Search& search = search_of(tx, agent.id);
  Reply reply{.title = "The factions of the Wilds"};
  FavourData data;
  for (const auto* faction : tx.cards().all<FactionCard>()) {
    const int favour = data.favour[faction->id] = favour_with(search, faction->id);
    const auto* rival = tx.cards().find<FactionCard>(faction->rival);
    reply.fields.push_back(
        {capitalize(faction->name),
         fmt::format("{}{} To them you are {}.", faction->description,
                     rival ? fmt::format(" They cannot abide {}.", rival->name) : "",
                     regard_in_words(favour))});
  }
  reply.say("{}",
            data.favour.empty()
                ? "This world has none."
                : "Run their errands, and they stop barring your way. A friend is soon told "
                  "their secret, which is good in every life, and family is given a present.");
  return reply.with(data);
}

double favour_fact(Transaction& tx, const AgentId& agent, std::string_view faction) {
  return favour_with(search_of(tx, agent), CardId(faction));
}

double looks_fact(Transaction& tx, const AgentId& agent, std::string_view word) {
  return tx.get<Character>(agent).bearing.contains(fold(word));
}

double killings_fact(Transaction& tx, const AgentId& agent, std::string_view /*argument*/) {
  return static_cast<double>(search_of(tx, agent).slain.size());
}

void call_favour_function(Transaction& tx, CallingInk& calling) {
  if (calling.name != "favour") return;
  const auto faction = tx.cards().named<FactionCard>(calling.call.text(0));
  if (faction) {
    calling.result = ink::Value(favour_with(search_of(tx, calling.call.agent.id), (*faction)->id));
  } else {
    calling.result = std::unexpected(faction.error());
  }
}

}  // namespace

int favour_with(const Search& search, const CardId& faction) {
  const auto favour = search.favour.find(faction);
  return favour == search.favour.end() ? 0 : favour->second;
}

void shift_favour(Transaction& tx, Search& search, const FactionCard& faction, int by) {
  if (by == 0 || !faction.id) return;
  move_favour(tx, search, faction, by);
  if (const auto* rival = tx.cards().find<FactionCard>(faction.rival); rival && by > 1)
    move_favour(tx, search, *rival, -1);
  const int favour = favour_with(search, faction.id);
  if (const auto* secret = tx.cards().find<LoreCard>(faction.secret);
      secret && favour >= favour_for_secret) {
    teach(tx, search.id, *secret);
  }
  const auto* gift = tx.cards().find<PropCard>(faction.gift);
  if (gift && favour >= favour_for_gift && !contains(search.rewarded_by, faction.id) &&
      give_prop(tx, tx.get<Agent>(search.id), *gift)) {
    search.rewarded_by.push_back(faction.id);
  }
}

void add_favour(Rulebook& rulebook) {
  rulebook.add_verb(
      {.help = "The factions of the Wilds: what each wants, and what it thinks of you."},
      show_factions);
  rulebook.add_fact({"favour", "faction", "The agent's standing with it, from -9 to 9."},
                    favour_fact);
  rulebook.add_fact({"looks", "word", "Whether the word is in this life's physique or voice."},
                    looks_fact);
  rulebook.add_fact({"locals_slain", "", "How many locals the agent has killed in this life."},
                    killings_fact);
  rulebook.vocabulary.add_function({"favour", 1, "The agent's standing with a faction."});
  rulebook.listen(call_favour_function);
}

}  // namespace labyrinth::searching
