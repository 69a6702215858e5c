#pragma once

#include "cards/script.hpp"
#include "game/towns/person_card.hpp"

namespace labyrinth::searching {

/// What someone makes of an agent's looks or deeds, on first meeting them.
struct Reaction {
  Formula when;
  std::string say;
  int favour = 0;
};
LABYRINTH_FIELDS(Reaction, when, say, favour)

struct FactionCard : Card {
  static constexpr std::string_view kind = "faction", folder = "factions";

  CardId rival;
  std::vector<Reaction> reactions;
  std::string bargain;  ///< Said before an errand that is the price of a clue.
  std::string bar;      ///< Said to someone whose way is barred. With none, it never is.
  Formula opens;
  std::string welcome;
  CardId secret;
  CardId gift;

  void check(const Catalogue& cards, CardContext& context) const;
};
LABYRINTH_FIELDS_AFTER(FactionCard, Card, rival, reactions, bargain, bar, opens, welcome, secret,
                       gift)

enum class Pronoun { she, he, it };
LABYRINTH_ENUM(Pronoun, she, he, it)

/// Someone who is dealt a home in the Wilds each cycle.
struct LocalCard : Card {
  static constexpr std::string_view kind = "local", folder = "locals";
  static constexpr size_t to_a_settlement = 3;

  std::string trade = "neighbour";
  CardId faction;
  Pronoun pronoun = Pronoun::she;
  std::string motive;
  CardId tie;
  std::string relation = "friend";  ///< What `tie` is to them.
  std::string confides;             ///< What they do before giving up a clue.
  std::vector<Reaction> reactions;

  PersonCard person;  ///< As towns show them, with a role for each doorstep.

  void prepare(CardContext& context);
  void check(const Catalogue& cards, CardContext& context) const;
};
LABYRINTH_FIELDS_AFTER(LocalCard, Card, trade, faction, pronoun, motive, tie, relation, confides,
                       reactions)

enum class ErrandType { ask, fetch, find, confirm, escort };
LABYRINTH_ENUM(ErrandType, ask, fetch, find, confirm, escort)

enum class Stop { giver, other, site };
LABYRINTH_ENUM(Stop, giver, other, site)

struct ErrandStep {
  Stop at = Stop::giver;
  std::string text;
  std::string knot;
  std::string action;
};
LABYRINTH_FIELDS(ErrandStep, at, text, knot, action)

/// A quest with blanks for its people and places. Its story's top is the giver's asking.
struct ErrandCard : Card {
  static constexpr std::string_view kind = "errand", folder = "errands";
  static constexpr size_t most_steps = 10;

  ErrandType type = ErrandType::ask;
  std::vector<CardId> factions;
  Formula when;
  std::string key = "a note";
  int reward = 12;
  std::vector<ErrandStep> steps;
  Script content;
  std::string file;

  void prepare(CardContext& context);
  void check(const Catalogue& cards, CardContext& context) const;
};
LABYRINTH_FIELDS_AFTER(ErrandCard, Card, type, factions, when, key, reward, steps, content, file)

/// These give a bare placeholder while the card's deck is away.
const LocalCard& local_card(const Catalogue& cards, const CardId& id);
const FactionCard& faction_card(const Catalogue& cards, const CardId& id);

}  // namespace labyrinth::searching
