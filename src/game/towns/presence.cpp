#include "game/towns/presence.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "engine/derive.hpp"
#include "game/agents/looking.hpp"
#include "game/agents/surroundings.hpp"
#include "game/doors/naming.hpp"
#include "game/doors/thresholds.hpp"
#include "game/towns/meeting.hpp"

namespace labyrinth {
namespace {

struct PersonSummary {
  CardId id;
  std::string name;
  std::string role;
};
LABYRINTH_FIELDS(PersonSummary, id, name, role)

struct PeopleData {
  std::vector<PersonSummary> people;
};
LABYRINTH_FIELDS(PeopleData, people)

struct PersonView : Point {
  std::string name;
  std::string role;
  std::string color;
  std::string glyph;
  std::optional<std::string> icon;
  std::string line;
};
LABYRINTH_FIELDS_AFTER(PersonView, Point, name, role, color, glyph, icon, line)

std::string introduce(const PersonPresent& person) {
  const std::string name = capitalize(person.card->name);
  return person.role->role.empty() ? name : fmt::format("{}, {}", name, person.role->role);
}

void describe_people(Transaction& tx, Describing& describing) {
  PeopleData data;
  for (const auto& person : people_around(tx, describing.agent)) {
    data.people.push_back({person.card->id, person.card->name, person.role->role});
    describing.reply.say("{}{} is here.", introduce(person), person.role->role.empty() ? "" : ",");
  }
  describing.reply.with(data);
}

void look_at_person(Transaction& tx, LookingAt& looking) {
  if (looking.answer) return;
  const auto people = people_around(tx, looking.agent);
  for (const auto& each : people) looking.names.push_back(each.card->name);
  const auto person = pick_person(people, looking.thing);
  if (!person) return;
  const PersonCard& card = *person->card;
  looking.answer = Reply{.title = capitalize(card.name)}
                       .say("{}", trim(fmt::format("{}. {}", introduce(*person), card.description)))
                       .offer("Talk to " + card.name, Talk{card.id.text});
  tx.emit(RegardingPerson{looking.agent, card, *looking.answer});
}

void examine_person(Transaction& tx, Examining& examining) {
  const auto people = people_around(tx, examining.agent);
  const auto cells = cells_of_people(tx, examining.agent, people);
  for (size_t at = 0; at < people.size(); ++at) {
    if (cells[at] == examining.cell.point())
      examining.reply.say("{}. {}", introduce(people[at]), people[at].card->description);
  }
}

void view_people(Transaction& tx, Surveying& survey) {
  if (survey.view.scope != ViewScope::whole) return;
  const auto people = people_around(tx, survey.agent);
  const auto cells = cells_of_people(tx, survey.agent, people);
  std::map<CardId, PersonView> shown;
  for (size_t at = 0; at < people.size(); ++at) {
    const PersonCard& card = *people[at].card;
    if (!survey.lit.get(cells[at])) continue;
    shown[card.id] = {cells[at],
                      capitalize(card.name),
                      people[at].role->role,
                      card.color.empty() ? "#d8b890" : card.color,
                      card.glyph.empty() ? "p" : card.glyph,
                      unless_empty(card.icon),
                      action("", Talk{card.id.text}).line};
  }
  survey.view.parts.set("people", shown);
}

std::vector<Point> cells_for_people(Transaction& tx, const PlaceId& place) {
  constexpr size_t cells_tried = 30;
  return cells_out_of_the_way(tx.get<Place>(place), voxels_of(tx, place), cells_tried);
}

}  // namespace

std::vector<PersonPresent> people_around(Transaction& tx, const Agent& agent) {
  constexpr size_t most_people = 8;
  std::vector<PersonPresent> people;
  if (!agent.elsewhere.empty()) return people;
  people = tx.emit(Peopling{agent}).people;
  for (const auto* card : tx.cards().listed<PersonCard>(venue_listing(agent.venue))) {
    const auto role = std::ranges::find_if(card->roles, [&](const PersonRole& each) {
      return each.venue == agent.venue && tx.holds(each.when, agent.id);
    });
    if (role != card->roles.end() && !tx.emit(ExpectingPerson{agent, *card}).absent)
      people.push_back({card, &*role});
    if (people.size() == most_people) break;
  }
  return people;
}

std::vector<Point> cells_of_people(Transaction& tx, const Agent& agent,
                                   const std::vector<PersonPresent>& people) {
  constexpr int polite_distance = 2;
  const auto& place = tx.get<Place>(agent.place);
  std::vector<Point> cells;
  cells.reserve(people.size());
  for (const auto& [card, role] : people)
    cells.push_back(role->x ? Point{*role->x, *role->y} : place.arrival);
  if (!contains(cells, place.arrival)) return cells;

  const auto& free = derive<cells_for_people>(tx, place.id);
  const auto elbow_room = [&](Point point) {
    int room = std::min(polite_distance, distance(point, place.arrival));
    for (const Point other : cells) room = std::min(room, distance(point, other));
    return room;
  };
  for (auto& cell : cells) {
    if (cell == place.arrival && !free.empty()) cell = std::ranges::max(free, {}, elbow_room);
  }
  return cells;
}

Result<PersonPresent> pick_person(const std::vector<PersonPresent>& people, std::string_view text) {
  std::vector<Nameable> names;
  names.reserve(2 * people.size());
  for (const auto& [card, role] : people) names.push_back({card->id, card->name});
  for (const auto& [card, role] : people) names.push_back({card->id, role->role});
  const auto id = pick_named(names, text, "unknown_person", "Nobody here answers to",
                             "To speak to another player, use \"say\".");
  if (!id) return std::unexpected(id.error());
  return *std::ranges::find(people, *id, [](const PersonPresent& each) { return each.card->id; });
}

void add_presence(Rulebook& rulebook) {
  rulebook.vocabulary.add_kind<PersonCard>();
  rulebook.listen(describe_people);
  rulebook.listen(look_at_person);
  rulebook.listen(examine_person);
  rulebook.listen(view_people);
}

}  // namespace labyrinth
