#pragma once

#include "game/workshop/limits.hpp"
#include "game/workshop/writing.hpp"

// Everything that is asked of a card before it is stored. It changes nothing.
namespace labyrinth::workshop {

struct Submission {
  AgentId author;
  std::string kind;
  Value card;             ///< Text or an object.
  bool proposal = false;  ///< A kind that is not open to players is always one.
};

struct Vetted {
  const KindSpec* kind = nullptr;
  bool proposal = false;
  CardId id;                         ///< The place that it would take.
  CardVersion version;               ///< Without its number.
  std::shared_ptr<const Card> card;  ///< Null if it could not be read.
  CardProblems problems;             ///< Faults before warnings.
  int64_t steps = 0;                 ///< What vetting it cost.

  bool is_sound() const { return problems.empty() || problems.front().code.empty(); }
};

/// A card has been read, and is within the usual limits or not. A later system adds its own
/// problems.
struct Vetting {
  const KindSpec& kind;
  const Card& card;
  CardProblems& problems;
};

/// By its name or its folder's. The error's code is `unknown_kind`.
Result<const KindSpec*> kind_called(Transaction& tx, std::string_view text);

Vetted vet_card(Transaction& tx, const Submission& submission);

/// The first fault as the error, all the problems as text, and `data.problems`.
Reply refuse_card(const Vetted& vetted);

/// Adds each warning as text, and `data.problems`.
Reply with_problems(Reply reply, const CardProblems& problems);

}  // namespace labyrinth::workshop
