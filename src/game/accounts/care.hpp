#pragma once

#include "game/accounts/accounts.hpp"

// What every system owes to players: to show only what they welcome, and to forget them on request.
namespace labyrinth {

inline constexpr std::string_view forgotten_name = "Someone forgotten";

/// The author of Eliza's cards, who has no account.
inline const AgentId eliza_id{"eliza"};

struct RatingRules {
  Rating rating_ceiling = Rating::teen;
};
LABYRINTH_FIELDS(RatingRules, rating_ceiling)

/// What an account would rather not meet.
struct Boundaries {
  static constexpr std::string_view kind = "boundaries";
  static constexpr size_t most_muted = 200;

  AgentId id;
  Rating ceiling = Rating::teen;
  std::vector<AgentId> muted;
  std::vector<std::string> muted_masks;  ///< Folded. Muting the speaker instead would unmask them.

  void show_on(std::set<Channel>& channels) const { channels.insert(channel_of(id)); }
};
LABYRINTH_FIELDS(Boundaries, id, ceiling, muted, muted_masks)

/// The lower of the host's and the agent's own.
Rating ceiling_of(Transaction& tx, const AgentId& agent);

bool has_muted(Transaction& tx, const AgentId& listener, const AgentId& speaker);
bool has_muted_mask(Transaction& tx, const AgentId& listener, std::string_view mask);

/// Whether a draw may show this card to the agent: it is within their ceiling, by nobody muted.
bool is_welcome(Transaction& tx, const AgentId& agent, const Card& card);

/// "Eliza" or the player's name; empty for a deck's card.
std::string author_name(Transaction& tx, const Card& card);

/// Decides whether a draw is among players' cards or the others, given the weight of each side.
/// Where both have some, players' get their share or a quarter, whichever is less. Rolls only then.
bool is_players_turn(Dice& dice, double players, double others);

/// An account is being erased, and has just died. Each system erases what it lists by author, and
/// takes the account out of shared records. Its timers, and records whose key is its id or begins
/// with that and a slash, are erased afterwards, but for the kinds that a listener adds to `kept`.
struct Forgetting {
  const Account& account;
  std::vector<std::string> kept;
};

/// Takes an erased account's name, and the names of its works, out of prose.
struct Redaction {
  AgentId account;
  std::vector<std::string> names;

  bool mentions(std::string_view text) const;
  void apply(std::string& text) const;
};

/// Asks for the kinds whose records, whoever's they are, may hold prose about others. After an
/// erasure every record of these is scrubbed, in batches.
struct ListingScrubs {
  struct Scrub {
    const RecordType* type;
    void (*apply)(Transaction&, std::string_view key, const Redaction&);
  };
  std::vector<Scrub> scrubs;
};

template <Record T, void (*Apply)(Transaction&, T&, const Redaction&)>
void add_scrub(Rulebook& rulebook) {
  rulebook.listen(+[](Transaction&, ListingScrubs& listing) {
    listing.scrubs.push_back(
        {&record_type<T>, [](Transaction& tx, std::string_view key, const Redaction& redaction) {
           if (const T* record = tx.find<T>(key)) Apply(tx, tx.edit(*record), redaction);
         }});
  });
}

void add_boundaries(Rulebook& rulebook);

}  // namespace labyrinth
