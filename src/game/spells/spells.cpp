#include "game/spells/spells.hpp"

#include "base/text.hpp"
#include "game/accounts/care.hpp"
#include "game/agents/life.hpp"
#include "game/agents/next_steps.hpp"
#include "game/spells/casting.hpp"
#include "game/spells/composing.hpp"
#include "game/spells/scrolls.hpp"
#include "game/spells/studying.hpp"

namespace labyrinth {
namespace {

struct UnlearnSpell {
  static constexpr std::string_view verb = "unlearn";
  std::string spell;
};
LABYRINTH_FIELDS(UnlearnSpell, spell)

struct SpellSummary {
  std::string id;
  std::string name;
  std::vector<CardId> runes;
};
LABYRINTH_FIELDS(SpellSummary, id, name, runes)

struct SpellsData {
  std::vector<SpellSummary> spells;
  std::vector<CardId> runes;
};
LABYRINTH_FIELDS(SpellsData, spells, runes)

Reply show_one_spell(Transaction& tx, const Spell& spell) {
  Reply reply{.title = spell.name, .text = {describe_spell(tx, spell)}};
  reply.say("{} made it.", name_of(tx, spell.maker));
  reply.offer("Cast it", CastSpell{spell.id});
  if (can_scribe(tx, spell)) reply.offer("Write it down", ScribeSpell{spell.id});
  return reply.offer("Unlearn it", UnlearnSpell{spell.id});
}

void list_runes(Transaction& tx, const Agent& agent, Reply& reply, SpellsData& data) {
  std::map<RuneSort, std::vector<std::string>> names;
  for (const auto* rune : runes_known(tx, agent.id)) {
    names[rune->sort].push_back(rune->name);
    data.runes.push_back(rune->id);
  }
  for (const auto& [sort, known] : names)
    reply.fields.push_back({capitalize(name_of_choice(sort)) + " runes", join(known, " · ")});
  const auto& all = tx.cards().all<RuneCard>();
  reply.say("You have studied {} of the world's {} runes.", data.runes.size(), all.size());
  for (const auto* rune : all) {
    if (rune->venues.empty() || knows_rune(tx, agent.id, rune->id)) continue;
    reply.say("One is said to be in {}.", venue_card(tx.cards(), rune->venues.front()).name);
    break;
  }
}

Reply show_spells(Transaction& tx, const Agent& agent, const ShowSpells& args) {
  if (args.spell) {
    const auto spell = find_spell(tx, agent.id, *args.spell);
    return spell ? show_one_spell(tx, **spell) : refuse(spell.error());
  }
  Reply reply{.title = "Your spells"};
  SpellsData data;
  const auto spells = spells_of(tx, agent.id);
  if (spells.size() < most_spells && can_compose(tx, agent.id))
    reply.offer("Compose a spell", ComposeSpell{});
  for (const auto* spell : spells) {
    reply.fields.push_back({spell->name, describe_spell(tx, *spell)});
    reply.offer(spell->name, ShowSpells{spell->id});
    data.spells.push_back({spell->id, spell->name, spell->runes});
  }
  list_runes(tx, agent, reply, data);
  return reply.with(data);
}

Reply unlearn_spell(Transaction& tx, const Agent& agent, const UnlearnSpell& args) {
  const auto spell = find_spell(tx, agent.id, args.spell);
  if (!spell) return refuse(spell.error()).offer("Your spells", ShowSpells{});
  Reply reply = Reply{}.say("{} leaves by one ear.", (*spell)->name);
  tx.erase<Spell>(std::string((*spell)->id));
  return reply.offer("Your spells", ShowSpells{});
}

void lose_spells(Transaction& tx, Died& died) {
  for (const auto* spell : spells_of(tx, died.agent.id)) tx.erase<Spell>(std::string(spell->id));
}

void unname_spells(Transaction& tx, Forgetting& forgetting) {
  for (const auto* spell :
       tx.query(Spell::by_maker, forgetting.account.id, {.limit = max_query_limit}))
    tx.edit(*spell).name = "Untitled";
}

// Where there is leisure for it, and where the buyers are.
void suggest_spells(Transaction& tx, Suggesting& suggesting) {
  const Agent& agent = suggesting.agent;
  const VenueCard& venue = venue_card(tx.cards(), agent.venue);
  if (!agent.elsewhere.empty() || (!venue.has_tag("home") && !venue.has_tag("market"))) return;
  if (can_compose(tx, agent.id) || !spells_of(tx, agent.id).empty())
    suggesting.suggest(Urgency::next, "Spells", ShowSpells{});
}

}  // namespace

void add_spells(Rulebook& rulebook) {
  rulebook.add_record<Spell>();
  add_studying(rulebook);
  add_composing(rulebook);
  add_casting(rulebook);
  add_scrolls(rulebook);
  rulebook.add_verb({.help = "Your runes and spells, or one spell."}, show_spells);
  rulebook.add_verb({.help = "Forget a spell, to make room for another."}, unlearn_spell);
  rulebook.listen(lose_spells);
  rulebook.listen(unname_spells);
  rulebook.listen(suggest_spells);
}

}  // namespace labyrinth
