#include "game/agents/sheet.hpp"

#include "base/text.hpp"
#include "engine/derive.hpp"
#include "game/agents/breath.hpp"
#include "game/agents/character.hpp"
#include "game/agents/introducing.hpp"
#include "game/agents/life.hpp"
#include "game/agents/looking.hpp"
#include "game/agents/nature.hpp"
#include "game/agents/next_steps.hpp"
#include "game/places/venue_card.hpp"

namespace labyrinth {
namespace {

struct Me {
  static constexpr std::string_view verb = "me";
};
LABYRINTH_NO_FIELDS(Me)

struct Inspect {
  static constexpr std::string_view verb = "inspect";
  std::string agent;
};
LABYRINTH_FIELDS(Inspect, agent)

struct ShowLore {
  static constexpr std::string_view verb = "lore";
};
LABYRINTH_NO_FIELDS(ShowLore)

/// What anyone may know of an agent.
struct PublicSheet {
  AgentId id;
  std::string name;
  std::string title;
  bool alive = true;
  int life = 1;
  CardId venue;
  std::string planet;
  std::string daemon;
  std::string look;
  std::string color;
  Attributes attributes;
  int karma = 0;
  std::vector<std::string> roles;
  std::vector<std::string> traits;
};
LABYRINTH_FIELDS(PublicSheet, id, name, title, alive, life, venue, planet, daemon, look, color,
                 attributes, karma, roles, traits)

struct OwnSheet : PublicSheet {
  std::string team;
  std::string ghost;
  int attack = 0;
  int defense = 0;
  int64_t coins = 0;
  int64_t debt = 0;
  BreathLeft breath;
  std::optional<int64_t> reborn_in;
};
LABYRINTH_FIELDS_AFTER(OwnSheet, PublicSheet, team, ghost, attack, defense, coins, debt, breath,
                       reborn_in)

PublicSheet public_sheet(Transaction& tx, const Agent& agent) {
  const auto& nature = tx.get<Nature>(agent.id);
  const auto& character = tx.get<Character>(agent.id);
  const std::string& name = name_of(tx, agent.id);
  PublicSheet sheet{agent.id,
                    name,
                    fmt::format("{}-and-{}", name, nature.daemon_name),
                    agent.alive,
                    agent.life,
                    agent.venue,
                    name_of(nature.planet),
                    nature.daemon_name,
                    fmt::format("{}. In this life, {}.", nature.face, character.bearing),
                    nature.color,
                    nature.attributes,
                    character.karma,
                    character.roles};
  for (const auto& id : character.traits) {
    if (const auto* trait = tx.cards().find<TraitCard>(id)) sheet.traits.push_back(trait->name);
  }
  return sheet;
}

OwnSheet own_sheet(Transaction& tx, const Agent& agent) {
  const auto& nature = tx.get<Nature>(agent.id);
  const auto& appraisal = appraisal_of(tx, agent.id);
  OwnSheet sheet{public_sheet(tx, agent), name_of(nature.team),     nature.ghost,
                 appraisal.attack,        appraisal.defense,        appraisal.coins,
                 appraisal.debt,          breath_left(tx, agent.id)};
  if (!agent.alive)
    sheet.reborn_in = std::chrono::ceil<std::chrono::seconds>(time_to_rebirth(tx, agent)).count();
  return sheet;
}

Reply present_sheet(Transaction& tx, const Agent& agent, const PublicSheet& sheet) {
  Reply reply{.title = sheet.title, .text = {sheet.look}, .picture = "portrait/" + agent.id.text};
  if (const auto& worn = appraisal_of(tx, agent.id).worn; !worn.empty())
    reply.say("Equipped with {}.", join_prose(worn));
  if (!agent.alive) reply.say("Dead, for the moment.");
  reply.fields = {{"Venue", venue_card(tx.cards(), agent.venue).name},
                  {"Planet", sheet.planet},
                  {"Daemon", sheet.daemon},
                  {"Karma", std::to_string(sheet.karma)}};
  if (!sheet.traits.empty()) reply.fields.push_back({"Traits", join(sheet.traits, ", ")});
  if (!sheet.roles.empty()) reply.fields.push_back({"Roles", join(sheet.roles, ", ")});
  tx.emit(Introducing{agent, reply});
  return reply;
}

Reply me(Transaction& tx, const Agent& agent, const Me& /*args*/) {
  const OwnSheet sheet = own_sheet(tx, agent);
  Reply reply = present_sheet(tx, agent, sheet);
  if (const auto* daemon = tx.cards().find<DaemonCard>(tx.get<Nature>(agent.id).daemon)) {
    reply.say("Your daemon is {}. {}", sheet.daemon, daemon->description);
  }
  std::vector<std::string> scores;
  for (const auto& field : type_of<Attributes>.fields) {
    scores.push_back(
        fmt::format("{} {}", capitalize(field.name), sheet.attributes.named(field.name).value()));
  }
  const auto& breath = sheet.breath;
  reply.then(
      {.fields = {
           {"Attributes", join(scores, ", ")},
           {"Gear", fmt::format("Attack {}, Defense {}", sheet.attack, sheet.defense)},
           {"Coins", fmt::format("{}{}", sheet.coins,
                                 sheet.debt > 0 ? fmt::format(", and {} owed", sheet.debt) : "")},
           {"Breath",
            fmt::format("{} of {}{}", breath.now, breath.max,
                        breath.free > 0 ? fmt::format(", and {} free", breath.free) : "")},
           {"Team", sheet.team},
           {"Ghost", sheet.ghost}}});
  if (!tx.get<Character>(agent.id).lore.empty()) reply.offer("What you have learned", ShowLore{});
  return reply.with(sheet);
}

Reply inspect(Transaction& tx, const Inspect& args) {
  const auto account = find_account(tx, args.agent);
  if (!account) return refuse(account.error());
  const auto& agent = tx.get<Agent>((*account)->id);
  const PublicSheet sheet = public_sheet(tx, agent);
  return present_sheet(tx, agent, sheet).with(sheet);
}

Reply show_lore(Transaction& tx, const Agent& agent, const ShowLore& /*args*/) {
  Reply reply{.title = "What you have learned"};
  for (const auto& id : tx.get<Character>(agent.id).lore) {
    if (const auto* lore = tx.cards().find<LoreCard>(id))
      reply.say("{}. {}", lore->name, lore->description);
  }
  if (reply.text.empty())
    reply.say("Nothing yet. People here know things, and most are glad to be asked.");
  return reply;
}

void look_at_agent(Transaction& tx, LookingAt& looking) {
  for (const auto* other : agents_in(tx, looking.agent.place)) {
    looking.names.push_back(name_of(tx, other->id));
    if (fold(looking.names.back()) == fold(looking.thing))
      looking.answer = inspect(tx, {other->id.text});
  }
}

void suggest_the_sheet(Transaction& tx, Suggesting& suggesting) {
  if (suggesting.agent.venue == home_venue(tx.cards()).id)
    suggesting.suggest(Urgency::last, "Yourself", Me{});
}

void view_sheet(Transaction& tx, View& view) {
  if (view.scope == ViewScope::whole)
    view.parts.set("sheet", own_sheet(tx, tx.get<Agent>(view.agent)));
}

Appraising appraise(Transaction& tx, const AgentId& agent) {
  return tx.emit(Appraising{agent});
}

}  // namespace

const Appraising& appraisal_of(Transaction& tx, const AgentId& agent) {
  return derive<appraise>(tx, agent);
}

void add_sheet(Rulebook& rulebook) {
  rulebook.add_verb({.help = "Your own sheet."}, me);
  rulebook.add_verb({.help = "What anyone can tell about another agent.", .completes = {"agent"}},
                    inspect);
  rulebook.add_verb({.help = "What you have learned, in all your lives."}, show_lore);
  rulebook.listen(look_at_agent);
  rulebook.listen(suggest_the_sheet);
  rulebook.listen(view_sheet);
}

}  // namespace labyrinth
