#include "game/cycle/heroes.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "game/agents/looking.hpp"
#include "game/agents/nature.hpp"
#include "game/agents/next_steps.hpp"
#include "game/agents/surroundings.hpp"
#include "game/combat/muster.hpp"
#include "game/cycle/chronicle.hpp"
#include "game/cycle/passenger.hpp"
#include "game/doors/naming.hpp"
#include "game/wilds/builder.hpp"
#include "game/wilds/trekking.hpp"
#include "game/wilds/wanderer.hpp"

namespace labyrinth::turning {
namespace {

constexpr int hero_attack = 3;

struct Salute {
  static constexpr std::string_view verb = "salute";
  std::optional<std::string> hero;
};
LABYRINTH_FIELDS(Salute, hero)

struct HeroesData {
  std::vector<std::string> heroes;
};
LABYRINTH_FIELDS(HeroesData, heroes)

struct HeroView : Point {
  std::string name;
  std::string color;
  std::string line;
  std::string role = "a hero of the last world";
  std::string glyph = "H";
};
LABYRINTH_FIELDS_AFTER(HeroView, Point, name, color, line, role, glyph)

bool is_at_trailhead(Transaction& tx, const Agent& agent) {
  return is_in_wilds(tx, agent) && tx.get<Region>(agent.place).site.kind == SiteKind::trailhead;
}

std::vector<const Legacy*> heroes_around(Transaction& tx, const Agent& agent) {
  return is_at_trailhead(tx, agent) ? living_legacies(tx, Calling::fighter)
                                    : std::vector<const Legacy*>{};
}

Reply salute(Transaction& tx, const Agent& agent, const Salute& args) {
  const auto heroes = heroes_around(tx, agent);
  if (heroes.empty())
    return refuse("no_hero",
                  "No hero is here. Once the world has turned, the best fighters of the last cycle "
                  "wait at the trailhead of the Wilds.");
  std::vector<Nameable> names;
  for (const auto* hero : heroes) {
    if (hero->agent != agent.id) names.push_back({CardId(hero->agent), name_of(tx, hero->agent)});
  }
  if (names.empty() || (args.hero && is_same_name(*args.hero, name_of(tx, agent.id))))
    return refuse("no_hero", "You salute yourself. It is returned, but your hero is for others.");
  const auto named = args.hero ? pick_named(names, *args.hero, "no_hero", "No hero here is called",
                                            "\"look\" names them.")
                               : names.front().id;
  if (!named) return refuse(named.error());
  const AgentId hero(*named);
  if (std::exchange(edit_passenger(tx, agent.id).hero, hero) != hero)
    tx.notify({.text = fmt::format("Your hero has set out with {}.", name_of(tx, agent.id)),
               .channel = channel_of(hero)});
  return Reply{.title = name_of(tx, hero)}.say(
      "“I had a world of my own to look after, and you see how that went,” says {}, getting up. "
      "“I'll come with you.” Until the turning, there is a second blow behind each of yours "
      "outside the Tower, and somebody to vouch for you at a barred door.",
      name_of(tx, hero));
}

void describe_trailhead(Transaction& tx, Describing& describing) {
  if (!is_at_trailhead(tx, describing.agent)) return;
  Reply& reply = describing.reply;
  HeroesData data;
  for (const auto* hero : living_legacies(tx, Calling::fighter))
    data.heroes.push_back(name_of(tx, hero->agent));
  if (!data.heroes.empty()) {
    reply.say(
        "On the bench by the gate, a little larger than life: {}, who fought for the last "
        "world and will help with this one.",
        join_prose(data.heroes));
    reply.with(data);
  }
  if (const auto seekers = living_legacies(tx, Calling::adventurer); !seekers.empty())
    reply.say("Carved on the gatepost: “{}”", tale_of(tx, *seekers.front()));
  std::vector<std::string> arms;
  for (const auto* explorer : living_legacies(tx, Calling::explorer)) {
    if (auto name = tx.emit(NamingLegacy{*explorer}).name; !name.empty())
      arms.push_back(std::move(name));
  }
  for (const auto* builder : living_legacies(tx, Calling::builder)) {
    if (builder_of(tx, builder->agent).grove)
      arms.push_back(name_of(tx, builder->agent) + "'s grove");
  }
  if (arms.empty()) return;
  reply.fields.push_back({"The signpost (trek there by name)", join(arms, " · ")});
  reply.offer("Go to " + arms.front(), Trek{arms.front()});
}

void view_heroes(Transaction& tx, Surveying& survey) {
  if (survey.view.scope != ViewScope::whole) return;
  int seat = 0;
  for (const auto* hero : heroes_around(tx, survey.agent)) {
    const std::string& name = name_of(tx, hero->agent);
    Value people = survey.view.parts.read("people");
    people.set(
        "hero/" + hero->agent.text,
        to_value(HeroView{survey.place.arrival + Point{seat++ - 2, 2}, name,
                          tx.get<Nature>(hero->agent).color, action("", Salute{name}).line}));
    survey.view.parts.set("people", people);
  }
}

void suggest_saluting(Transaction& tx, Suggesting& suggesting) {
  if (passenger_of(tx, suggesting.agent.id).hero) return;
  for (const auto* hero : heroes_around(tx, suggesting.agent)) {
    if (hero->agent == suggesting.agent.id) continue;
    const std::string& name = name_of(tx, hero->agent);
    return suggesting.suggest(Urgency::story, fmt::format("Ask {} to come along", name),
                              Salute{name});
  }
}

void muster_hero(Transaction& tx, Mustering& mustering) {
  if (mustering.agent.elsewhere.empty() && passenger_of(tx, mustering.agent.id).hero)
    mustering.attack += hero_attack;
}

}  // namespace

void add_heroes(Rulebook& rulebook) {
  rulebook.add_verb({.help = "At the trailhead: ask a hero of the last cycle to come with you.",
                     .effort = Effort::body},
                    salute);
  rulebook.listen(describe_trailhead);
  rulebook.listen(view_heroes);
  rulebook.listen(suggest_saluting);
  rulebook.listen(muster_hero);
}

}  // namespace labyrinth::turning
