#include "game/spells/spellbook.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/combat/power_words.hpp"
#include "game/doors/naming.hpp"
#include "game/doors/rifts.hpp"
#include "game/props/prop.hpp"

namespace labyrinth {

std::string Spell::slug_of_name() const {
  return slug(name);
}

bool knows_rune(Transaction& tx, const AgentId& agent, const CardId& rune) {
  const auto* lore = tx.find<RuneLore>(agent);
  return lore && contains(lore->runes, rune);
}

std::vector<const RuneCard*> runes_known(Transaction& tx, const AgentId& agent) {
  std::vector<const RuneCard*> runes;
  if (const auto* lore = tx.find<RuneLore>(agent)) {
    for (const auto& id : lore->runes) {
      if (const auto* rune = tx.cards().find<RuneCard>(id)) runes.push_back(rune);
    }
  }
  return runes;
}

std::vector<const Spell*> spells_of(Transaction& tx, const AgentId& agent) {
  return tx.query(Spell::by_caster, agent, {.limit = most_spells});
}

Result<const Spell*> find_spell(Transaction& tx, const AgentId& agent, std::string_view text) {
  std::vector<Nameable> names;
  for (const auto* spell : spells_of(tx, agent)) names.push_back({CardId(spell->id), spell->name});
  const auto id = pick_named(names, text, "unknown_spell", "You know no spell called",
                             "\"spells\" lists yours.");
  if (!id) return std::unexpected(id.error());
  return &tx.get<Spell>(id->text);
}

Result<Weave> weave_of(Transaction& tx, const Spell& spell) {
  std::vector<const RuneCard*> runes;
  runes.reserve(spell.runes.size());
  for (const auto& id : spell.runes) runes.push_back(tx.cards().find<RuneCard>(id));
  if (contains(runes, nullptr) || (spell.anchor && !tx.cards().find<VenueCard>(spell.anchor)))
    return fail("faded", "It has faded, as part of it is missing from this world for now.");
  std::ranges::stable_sort(runes, {}, &RuneCard::sort);
  auto weave = weave_runes(runes);
  if (weave && weave->power) weave->power->name = spell.name;
  return weave;
}

std::string describe_spell(Transaction& tx, const Spell& spell) {
  const auto weave = weave_of(tx, spell);
  if (!weave) return weave.error().message;
  if (!weave->power) {
    return fmt::format("Opens a rift to {} for {}, which anyone may cross.",
                       venue_card(tx.cards(), spell.anchor).name, in_words(rift_span(tx, *weave)));
  }
  Power power = *weave->power;
  const int turns = std::exchange(power.cooldown, 0);
  return fmt::format("{}. Ready again in {} turns.",
                     capitalize(describe_power(power, tx.rules<PropRules>().reveal_numbers)),
                     turns);
}

Duration rift_span(Transaction& tx, const Weave& weave) {
  return std::chrono::duration_cast<Duration>(tx.rules<RiftRules>().rift_lifetime * weave.lasting);
}

Result<> check_name_is_free(Transaction& tx, const Spell& spell) {
  for (const auto* other : spells_of(tx, spell.caster)) {
    if (other->id != spell.id && other->slug_of_name() == spell.slug_of_name())
      return fail("name_taken", "You have a spell called {} already. Rename or unlearn it first.",
                  other->name);
  }
  return {};
}

Result<> check_room_for_spell(Transaction& tx, const Spell& spell) {
  const auto known = spells_of(tx, spell.caster);
  for (const auto* other : known) {
    if (other->anchor == spell.anchor && std::ranges::is_permutation(other->runes, spell.runes))
      return fail("known_spell", "You know that spell already, as {}.", other->name);
  }
  if (known.size() == most_spells)
    return fail("head_full",
                "A head holds {} spells. Write one down if you want to keep it, and "
                "then unlearn it.",
                most_spells);
  return {};
}

Result<const Spell*> memorize(Transaction& tx, Spell spell) {
  if (const auto room = check_room_for_spell(tx, spell); !room)
    return std::unexpected(room.error());
  if (const auto free = check_name_is_free(tx, spell); !free) return std::unexpected(free.error());
  spell.id = tx.fresh_id(spell.caster);
  return &tx.put(std::move(spell));
}

}  // namespace labyrinth
