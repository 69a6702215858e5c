#pragma once

#include "game/agents/agent.hpp"
#include "game/spells/weave.hpp"

namespace labyrinth {

inline constexpr size_t most_spells = 4;

/// The runes that an account has studied, in all its lives.
struct RuneLore {
  static constexpr std::string_view kind = "rune_lore";

  AgentId id;
  std::vector<CardId> runes;
};
LABYRINTH_FIELDS(RuneLore, id, runes)

/// A spell in someone's head, where it stays until they die.
struct Spell {
  static constexpr std::string_view kind = "spell";
  static constexpr Index<Spell> by_caster{"spell.caster"};
  static constexpr Index<Spell> by_maker{"spell.maker"};

  std::string id;
  AgentId caster;
  AgentId maker;
  std::string name;
  std::vector<CardId> runes;
  CardId anchor;  ///< Where a rift leads: the venue in which it was composed.

  void list_in(Listings& listings) const {
    listings.add(by_caster, caster, slug_of_name());
    listings.add(by_maker, maker);
  }
  void show_on(std::set<Channel>& channels) const { channels.insert(channel_of(caster)); }
  std::string slug_of_name() const;
};
LABYRINTH_FIELDS(Spell, id, caster, maker, name, runes, anchor)

struct ShowSpells {
  static constexpr std::string_view verb = "spells";
  std::optional<std::string> spell;
};
LABYRINTH_FIELDS(ShowSpells, spell)

bool knows_rune(Transaction& tx, const AgentId& agent, const CardId& rune);
std::vector<const RuneCard*> runes_known(Transaction& tx, const AgentId& agent);

std::vector<const Spell*> spells_of(Transaction& tx, const AgentId& agent);
Result<const Spell*> find_spell(Transaction& tx, const AgentId& agent, std::string_view text);

/// Fails while the deck of one of its runes, or of its anchor, is away.
Result<Weave> weave_of(Transaction& tx, const Spell& spell);

/// What it does, as a sentence.
std::string describe_spell(Transaction& tx, const Spell& spell);

/// How long the rift of a spell stays open.
Duration rift_span(Transaction& tx, const Weave& weave);

/// Fails if another of the caster's spells is called the same.
Result<> check_name_is_free(Transaction& tx, const Spell& spell);

/// Fails if its caster's head is full, or has the same spell by any name.
Result<> check_room_for_spell(Transaction& tx, const Spell& spell);

/// Checks both, gives it an id, and puts it in its caster's head.
Result<const Spell*> memorize(Transaction& tx, Spell spell);

}  // namespace labyrinth
