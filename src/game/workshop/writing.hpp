#pragma once

#include "game/accounts/care.hpp"

// Cards that were written in the game, as they are stored.
namespace labyrinth::workshop {

struct CardVersion {
  int number = 0;
  Time at{};
  std::string name;
  std::string handle;
  Value fields;  ///< All but the id.
  bool was_live = false;
};
LABYRINTH_FIELDS(CardVersion, number, at, name, handle, fields, was_live)

/// One of an author's places in the catalogue, and what has lately been in it.
struct Writing {
  static constexpr std::string_view kind = "writing";
  static constexpr Index<Writing> by_author{"writing.author"};
  static constexpr Index<Writing> in_print{"writing.live"};
  static constexpr Index<Writing> for_review{"writing.pending"};  ///< The longest waiting first.
  static constexpr size_t most_versions = 5;
  static constexpr size_t most_by_one_author = 1000;

  CardId id;  ///< `@AUTHOR-KIND-N`, which holds none of the author's words.
  AgentId author;
  std::string card_kind;
  bool proposal = false;  ///< It is trusted like a deck's card, so every version is reviewed.
  std::vector<CardVersion> versions;  ///< Oldest first, and never empty.
  int live = 0;                       ///< The number of the version in the world, if any.
  int pending = 0;                    ///< The same for one that waits for review.
  bool hidden = false;
  std::string built;  ///< Of a venue: names the shape in which its place was last built.

  const CardVersion* version(int number) const;

  /// The one that its author is working from.
  const CardVersion& latest() const;

  /// The one in the catalogue, or null.
  const CardVersion* printed() const { return hidden ? nullptr : version(live); }

  bool is_in_use() const { return live != 0 || pending != 0; }

  /// `live`, `waiting`, `hidden` or `withdrawn`.
  std::string_view state() const;

  void list_in(Listings& listings) const;
};
LABYRINTH_FIELDS(Writing, id, author, card_kind, proposal, versions, live, pending, hidden, built)

/// An account's name, or Eliza's.
inline std::string name_of_author(Transaction& tx, const AgentId& author) {
  return author_name(tx, {.origin = {.author = author}});
}

std::vector<const Writing*> writings_by(Transaction& tx, const AgentId& author);

/// One of the author's, by id, name or kind. The error's code is `unknown_card`.
Result<const Writing*> find_own_writing(Transaction& tx, const AgentId& author,
                                        std::string_view text);

}  // namespace labyrinth::workshop
