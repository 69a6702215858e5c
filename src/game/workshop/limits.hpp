#pragma once

#include "game/accounts/accounts.hpp"

// What a player's card may say.
namespace labyrinth::workshop {

enum class Publishing { live, review, off };
LABYRINTH_ENUM(Publishing, live, review, off)

struct PenRules {
  Publishing pen = Publishing::live;
  int pen_quota = 1;  ///< Of each kind, for an account.
  int eliza_quota = 100;
  int pen_power = 4;
  std::string pen_roles;  ///< With commas between, as are the tags.
  std::string pen_tags =
      "tiny, small, large, vast, hall, round, cave, open, water, kitchen, train, post";

  Result<> validate() const;
};
LABYRINTH_FIELDS(PenRules, pen, pen_quota, eliza_quota, pen_power, pen_roles, pen_tags)

/// A quota that a moderator has given to one account.
struct Quota {
  static constexpr std::string_view kind = "quota";
  static constexpr int highest = 200;

  AgentId id;
  int cards = 0;
};
LABYRINTH_FIELDS(Quota, id, cards)

int quota_of(Transaction& tx, const AgentId& author);

/// A fault in a card, or a doubt about it.
struct CardProblem {
  std::string code;  ///< The refusal's; empty for a warning.
  std::string field;
  std::string message;
  int line = 0;         ///< In the card as it was sent, if that was text.
  int script_line = 0;  ///< Within the field, if it is Ink.
};
LABYRINTH_FIELDS(CardProblem, code, field, message, line, script_line)

using CardProblems = std::vector<CardProblem>;

/// The fields that players may set; none for a kind that can only be proposed.
std::vector<std::string> open_fields(std::string_view kind);

/// The allow-lists: the rules', and for roles also that of the author's chat server.
std::vector<std::string> open_tags(Transaction& tx);
std::vector<std::string> open_roles(Transaction& tx, const AgentId& author);

/// All the limits but those on scripts.
void check_limits(Transaction& tx, const KindSpec& kind, const Card& card, CardProblems& problems);

}  // namespace labyrinth::workshop
