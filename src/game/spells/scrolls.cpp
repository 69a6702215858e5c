#include "game/spells/scrolls.hpp"

#include <algorithm>

#include "game/agents/breath.hpp"
#include "game/props/handling.hpp"
#include "game/props/inventory.hpp"
#include "game/props/words.hpp"

namespace labyrinth {
namespace {

constexpr std::string_view spell_inscription = "spell";

struct LearnSpell {
  static constexpr std::string_view verb = "learn";
  std::string scroll;
};
LABYRINTH_FIELDS(LearnSpell, scroll)

/// Its cards are the runes, as many as `amount` says, and then a rift's anchor.
Inscription inscription_of(const Spell& spell) {
  Inscription written{std::string(spell_inscription), spell.maker, spell.name, spell.runes,
                      std::ssize(spell.runes)};
  if (spell.anchor) written.cards.push_back(spell.anchor);
  return written;
}

std::optional<Spell> spell_on(const Prop& prop) {
  if (!prop.inscription || prop.inscription->kind != spell_inscription) return std::nullopt;
  const Inscription& written = *prop.inscription;
  Spell spell{.maker = written.author, .name = written.title, .runes = written.cards};
  if (std::ssize(spell.runes) > written.amount) {
    spell.anchor = spell.runes.back();
    spell.runes.pop_back();
  }
  return spell;
}

bool is_blank_scroll(Transaction& tx, const Prop& prop) {
  return !prop.inscription && card_of(tx, prop).has_tag("scroll");
}

Reply scribe_spell(Transaction& tx, const Agent& agent, const ScribeSpell& args) {
  const auto spell = find_spell(tx, agent.id, args.spell);
  if (!spell) return refuse(spell.error()).offer("Your spells", ShowSpells{});
  if (!can_scribe(tx, **spell)) {
    return refuse("unknown_rune", "You can say {}, but not spell it. Study all its runes first.",
                  (*spell)->name);
  }
  const auto carried = carried_by(tx, agent.id);
  const auto blank =
      std::ranges::find_if(carried, [&](const Prop* prop) { return is_blank_scroll(tx, *prop); });
  if (blank == carried.end())
    return refuse("no_scroll", "You need a blank scroll to write it on. Shops sell them.");
  if (const auto breath = spend_breath(tx, agent.id); !breath) return refuse(breath.error());
  tx.edit(**blank).inscription = inscription_of(**spell);
  return Reply{}
      .say("The ink squirms, and lies still. You now have {}, to sell at your stall or to trade.",
           a(tx, **blank))
      .with(PropData{summarize(tx, **blank)});
}

Reply learn_spell(Transaction& tx, const Agent& agent, const LearnSpell& args) {
  const auto scroll = find_carried(tx, agent, args.scroll);
  if (!scroll) return refuse(scroll.error());
  auto written = spell_on(**scroll);
  if (!written)
    return refuse("no_spell", "No spell is written on {}. Try the stalls.", the(tx, **scroll));
  if (const auto weave = weave_of(tx, *written); !weave) return refuse(weave.error());
  written->caster = agent.id;
  const auto spell = memorize(tx, std::move(*written));
  if (!spell) return refuse(spell.error()).offer("Your spells", ShowSpells{});
  return_to_pool(tx, **scroll);
  return Reply{}
      .say("You read it aloud, and the scroll goes to ash. You know {}. {}", (*spell)->name,
           describe_spell(tx, **spell))
      .offer("Your spells", ShowSpells{});
}

void name_scroll(Transaction& /*tx*/, NamingProp& naming) {
  if (const auto spell = spell_on(naming.prop)) naming.name = "scroll of " + spell->name;
}

void describe_scroll(Transaction& tx, DescribingProp& describing) {
  if (const auto spell = spell_on(describing.prop)) {
    describing.text = fmt::format("{}'s spell, for one reader. {}", name_of(tx, spell->maker),
                                  describe_spell(tx, *spell));
  }
}

void handle_scroll(Transaction& tx, Handling& handling) {
  const Prop& prop = handling.prop;
  if (spell_on(prop)) handling.actions.push_back(action("Learn it", LearnSpell{prop.id.text}));
  if (!is_blank_scroll(tx, prop)) return;
  for (const auto* spell : spells_of(tx, prop.holder)) {
    if (can_scribe(tx, *spell))
      handling.actions.push_back(action("Write down " + spell->name, ScribeSpell{spell->id}));
  }
}

}  // namespace

bool can_scribe(Transaction& tx, const Spell& spell) {
  return std::ranges::all_of(
      spell.runes, [&](const CardId& rune) { return knows_rune(tx, spell.caster, rune); });
}

void add_scrolls(Rulebook& rulebook) {
  rulebook.add_verb(
      {.help = "Write a spell on a blank scroll, for a breath.", .effort = Effort::body},
      scribe_spell);
  rulebook.add_verb({.help = "Learn the spell on a scroll, which uses it up.",
                     .effort = Effort::body,
                     .completes = {"carried"}},
                    learn_spell);
  rulebook.listen(name_scroll);
  rulebook.listen(describe_scroll);
  rulebook.listen(handle_scroll);
}

}  // namespace labyrinth
