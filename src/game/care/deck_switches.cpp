#include <algorithm>

#include "base/text.hpp"
#include "game/care/verbs.hpp"
#include "game/workshop/press.hpp"

// Switching decks on and off, and reading them again, while the world runs.
namespace labyrinth::care {
namespace {

using workshop::Imprint;

enum class DeckChange { on, off, reload };
LABYRINTH_ENUM(DeckChange, on, off, reload)

struct ChangeDeck {
  static constexpr std::string_view verb = "deck";
  DeckChange change = DeckChange::reload;
  std::optional<std::string> name;
};
LABYRINTH_FIELDS(ChangeDeck, change, name)

struct DecksData {
  std::vector<std::string> on;
  std::vector<std::string> off;
};
LABYRINTH_FIELDS(DecksData, on, off)

Reply show_decks(Transaction& tx, const ShowDecks& /*args*/) {
  constexpr size_t most_offered = 4;
  DecksData data{tx.cards().decks()};
  const auto* imprint = tx.find<Imprint>(Imprint::only);
  for (const auto& [name, is_on] : imprint ? imprint->switches : DeckSwitches{}) {
    if (!is_on) data.off.push_back(name);
  }
  Reply reply{.title = "Decks"};
  reply.say("In play, each overriding those before it: {}.", join(data.on, ", "));
  if (!data.off.empty()) reply.say("Switched off: {}.", join(data.off, ", "));
  reply.offer("Read them all again", ChangeDeck{});
  for (const auto& name : std::span(data.off).first(std::min(data.off.size(), most_offered)))
    reply.offer("Switch on " + name, ChangeDeck{DeckChange::on, name});
  return reply.with(data);
}

Result<> throw_switch(Transaction& tx, DeckSwitches& switches, const ChangeDeck& args) {
  if (args.change == DeckChange::reload) return {};
  const std::string name = slug(args.name.value_or(""));
  if (name.empty()) return fail("bad_arguments", "Which deck? \"decks\" lists them.");
  const auto& decks = tx.cards().decks();
  if (args.change == DeckChange::off && std::ranges::find(decks, name, slug) == decks.end())
    return fail("unknown_deck", "No deck called \"{}\" is in play.{}", name,
                did_you_mean(name, decks));
  switches[name] = args.change == DeckChange::on;
  return {};
}

Reply change_deck(Transaction& tx, const ChangeDeck& args) {
  if (!tx.setting().load_decks) return refuse("no_decks", "This world's decks are not from files.");
  const auto* stored = tx.find<Imprint>(Imprint::only);
  DeckSwitches switches = stored ? stored->switches : DeckSwitches{};
  if (const auto thrown = throw_switch(tx, switches, args); !thrown)
    return refuse(thrown.error()).offer("Decks", ShowDecks{});
  auto decks = tx.setting().load_decks(switches);
  if (!decks)
    return refuse("bad_deck", "Nothing has changed, because of this:\n{}", decks.error().message);
  const auto& names = (*decks)->decks();
  if (args.change == DeckChange::on &&
      std::ranges::find(names, slug(*args.name), slug) == names.end()) {
    return refuse("unknown_deck",
                  "No deck called \"{}\" was given with --deck, and none is shipped.", *args.name);
  }

  auto& imprint = tx.open<Imprint>(Imprint::only);
  imprint.switches = std::move(switches);
  imprint.decks = std::move(*decks);
  ++imprint.reloads;
  tx.refresh_cards();
  return Reply{}
      .say("The world blinks, and has its cards in a new order.")
      .then(show_decks(tx, {}));
}

}  // namespace

void add_deck_switches(Rulebook& rulebook) {
  rulebook.add_verb({.help = "List the decks in play.", .permission = Permission::moderator},
                    show_decks);
  rulebook.add_verb({.help = "Switch a deck on or off, or read every deck again from its files.",
                     .permission = Permission::moderator},
                    change_deck);
}

}  // namespace labyrinth::care
