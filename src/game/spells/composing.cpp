#include "game/spells/composing.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "game/agents/breath.hpp"
#include "game/doors/naming.hpp"
#include "game/economy/bank.hpp"
#include "game/spells/casting.hpp"

namespace labyrinth {
namespace {

using Runes = std::vector<const RuneCard*>;

constexpr size_t longest_spell_name = 40;

struct DubSpell {
  static constexpr std::string_view verb = "dub";
  std::string spell;  ///< `OLD as NEW`.
};
LABYRINTH_FIELDS(DubSpell, spell)

struct SpellMadeData {
  std::string spell;
  Coins price = 0;
};
LABYRINTH_FIELDS(SpellMadeData, spell, price)

/// What comes before the word `as`, and what after it if it is there.
std::pair<std::string, std::optional<std::string>> split_at_as(std::string_view text) {
  const std::string padded = fmt::format(" {} ", text);
  const size_t at = std::min(padded.find(" as "), padded.find(" AS "));
  if (at == std::string::npos) return {std::string(trim(text)), std::nullopt};
  return {std::string(trim(padded.substr(0, at))), std::string(trim(padded.substr(at + 4)))};
}

Result<> check_spell_name(const std::string& name) {
  if (slug(name).empty() || code_points(name).size() > longest_spell_name ||
      printable(name) != name || name.find_first_of("\n\t") != std::string::npos) {
    return fail("bad_name",
                "A spell's name is one line of up to {} characters, with a letter or "
                "digit in it.",
                longest_spell_name);
  }
  return {};
}

Result<Runes> read_runes(const Runes& known, std::string_view text) {
  std::vector<Nameable> names;
  for (const auto* rune : known) names.push_back({rune->id, rune->name});
  Runes runes;
  for (const auto word : split(text, ' ')) {
    if (word.empty()) continue;
    const auto id = pick_named(names, word, "unknown_rune", "You have studied no rune called",
                               "\"spells\" lists yours.");
    if (!id) return std::unexpected(id.error());
    runes.push_back(*std::ranges::find(known, *id, &RuneCard::id));
  }
  std::ranges::stable_sort(runes, {}, &RuneCard::sort);
  return runes;
}

std::string spell_out(const Runes& runes) {
  std::vector<std::string> ids;
  for (const auto* rune : runes) ids.push_back(rune->id.text);
  return join(ids, " ");
}

Spell draft_of(const Agent& agent, const Runes& runes, std::string name) {
  Spell spell{.caster = agent.id, .maker = agent.id, .name = std::move(name)};
  for (const auto* rune : runes) spell.runes.push_back(rune->id);
  if (runes.front()->rift) spell.anchor = agent.venue;
  return spell;
}

/// Lists, and offers, each rune of a sort that could be added.
void offer_runes(Reply& reply, const Runes& known, const Runes& chosen, RuneSort sort) {
  constexpr size_t most_offered = 6;
  for (const auto* rune : known) {
    if (rune->sort != sort) continue;
    Runes more = chosen;
    more.push_back(rune);
    const auto weave = weave_runes(more);
    if (!weave && sort != RuneSort::form) continue;
    const auto label =
        weave ? fmt::format("{} ({})", rune->name, coins_in_words(weave->price)) : rune->name;
    reply.fields.push_back({label, rune->description});
    if (reply.actions.size() < most_offered)
      reply.offer(sort == RuneSort::modifier ? "Add " + label : label,
                  ComposeSpell{spell_out(more)});
  }
}

Reply show_draft(Transaction& tx, const Agent& agent, const Runes& known, const Runes& runes,
                 const Weave& weave) {
  const Spell draft = draft_of(agent, runes, shorten(plain_name_of(runes), longest_spell_name));
  Reply reply{.title = draft.name, .text = {describe_spell(tx, draft)}};
  if (const auto room = check_room_for_spell(tx, draft); !room) {
    reply.text.push_back(room.error().message);
  } else {
    reply.say("To give it a name of your own, type: compose {} as NAME", spell_out(runes));
    reply.offer("Make it, for " + coins_in_words(weave.price),
                ComposeSpell{fmt::format("{} as {}", spell_out(runes), draft.name)});
  }
  offer_runes(reply, known, runes, RuneSort::modifier);
  return reply;
}

Reply make_spell(Transaction& tx, const Agent& agent, Spell draft, Coins price) {
  if (auto veto = hindrance(tx, agent, Effort::travel)) return refuse(std::move(*veto));
  if (const auto fine = check_spell_name(draft.name); !fine) return refuse(fine.error());
  const auto spell = memorize(tx, std::move(draft));
  if (!spell) return refuse(spell.error()).offer("Your spells", ShowSpells{});
  if (const auto paid = pay_to_till(tx, agent.id, price); !paid)
    return refuse(paid.error()).offer("Eliza's bank", ShowBank{});
  if (const auto breath = spend_breath(tx, agent.id); !breath) return refuse(breath.error());
  return Reply{}
      .say("You say the runes over {}, which go out like candles. {} settles in behind your eyes.",
           coins_in_words(price), (*spell)->name)
      .say("{}{}", describe_spell(tx, **spell),
           (*spell)->anchor ? "" : " You will use it when you fight.")
      .with(SpellMadeData{(*spell)->id, price});
}

Reply compose_spell(Transaction& tx, const Agent& agent, const ComposeSpell& args) {
  if (!can_compose(tx, agent.id)) {
    return refuse("too_few_runes",
                  "A spell needs a form rune and an element rune. They are written here and there: "
                  "study those that you come across.")
        .offer("Your runes and spells", ShowSpells{});
  }
  const auto known = runes_known(tx, agent.id);
  const auto [words, name] = split_at_as(args.runes.value_or(""));
  const auto runes = read_runes(known, words);
  if (!runes) return refuse(runes.error()).offer("Start again", ComposeSpell{});

  const bool lacks_element =
      runes->size() == 1 && runes->front()->sort == RuneSort::form && !runes->front()->rift;
  if (!name && (runes->empty() || lacks_element)) {
    Reply reply{.title = "A new spell",
                .text = {lacks_element ? "What is it made of?" : "What form will it take?"}};
    offer_runes(reply, known, *runes, lacks_element ? RuneSort::element : RuneSort::form);
    return reply;
  }
  const auto weave = weave_runes(*runes);
  if (!weave) return refuse(weave.error()).offer("Start again", ComposeSpell{});
  if (const auto holds = weave->power ? Result<>{} : check_rift_ground(tx, agent); !holds)
    return refuse(holds.error());
  return name ? make_spell(tx, agent, draft_of(agent, *runes, *name), weave->price)
              : show_draft(tx, agent, known, *runes, *weave);
}

Reply dub_spell(Transaction& tx, const Agent& agent, const DubSpell& args) {
  const auto [old_name, name] = split_at_as(args.spell);
  if (!name) return refuse("bad_name", "Say what to call it, as in: dub Ember Dart as Toast.");
  const auto spell = find_spell(tx, agent.id, old_name);
  if (!spell) return refuse(spell.error());
  if ((*spell)->maker != agent.id) {
    return refuse("not_yours",
                  "{} made that spell, and it keeps their name for it. Compose your own.",
                  name_of(tx, (*spell)->maker));
  }
  if (const auto fine = check_spell_name(*name); !fine) return refuse(fine.error());
  tx.edit(**spell).name = *name;
  if (const auto free = check_name_is_free(tx, **spell); !free) return refuse(free.error());
  return Reply{}.say("It answers to {} now.", *name).offer("Your spells", ShowSpells{});
}

}  // namespace

bool can_compose(Transaction& tx, const AgentId& agent) {
  const auto known = runes_known(tx, agent);
  const auto knows = [&](RuneSort sort) {
    return std::ranges::count(known, sort, &RuneCard::sort) > 0;
  };
  return std::ranges::any_of(known, &RuneCard::rift) ||
         (knows(RuneSort::form) && knows(RuneSort::element));
}

void add_composing(Rulebook& rulebook) {
  rulebook.add_verb(
      {.help = "See what runes would make together. Add \"as NAME\" to pay for the spell."},
      compose_spell);
  rulebook.add_verb({.help = "Rename a spell that you made: dub OLD as NEW."}, dub_spell);
}

}  // namespace labyrinth
