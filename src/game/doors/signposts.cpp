#include "game/doors/signposts.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/agents/looking.hpp"
#include "game/agents/next_steps.hpp"
#include "game/agents/surroundings.hpp"
#include "game/doors/travel.hpp"

namespace labyrinth {
namespace {

struct Signpost {
  int number = 0;
  Nullable<CardId> to;
  std::string label;
};
LABYRINTH_FIELDS(Signpost, number, to, label)

struct DoorsData {
  std::vector<Signpost> doors;
};
LABYRINTH_FIELDS(DoorsData, doors)

struct DoorView : Point {
  std::string label;
  bool known = false;
  std::string line;
};
LABYRINTH_FIELDS_AFTER(DoorView, Point, label, known, line)

std::vector<Signpost> signposts_for(Transaction& tx, const Agent& agent) {
  const auto& chart = tx.get<Chart>(agent.id);
  std::vector<Signpost> signposts;
  for (const auto& door : doors_of(tx.cards(), chart, agent.venue)) {
    Signpost signpost{static_cast<int>(signposts.size()) + 1, {}, "An unknown door"};
    if (door.to) {
      const bool keeps_own_name =
          door.exit && !door.exit->name.empty() && !contains(chart.visited, door.to);
      signpost.to = door.to;
      signpost.label =
          keeps_own_name ? capitalize(door.exit->name) : venue_card(tx.cards(), door.to).name;
    }
    signposts.push_back(std::move(signpost));
  }
  return signposts;
}

void describe_doors(Transaction& tx, Describing& describing) {
  const DoorsData data{signposts_for(tx, describing.agent)};
  std::vector<std::string> labels;
  std::vector<std::string> unknown;
  for (const auto& door : data.doors) {
    if (door.to) labels.push_back(fmt::format("{} (door {})", door.label, door.number));
    if (!door.to) unknown.push_back(std::to_string(door.number));
  }
  if (!unknown.empty()) {
    labels.push_back(
        fmt::format("Unknown (door{} {})", unknown.size() > 1 ? "s" : "", join_prose(unknown)));
  }
  if (!labels.empty()) describing.reply.fields.push_back({"Ways out", join(labels, " · ")});
  describing.reply.with(data);
}

void suggest_doors(Transaction& tx, Suggesting& suggesting) {
  suggesting.suggest(Urgency::onward, "Explore", Explore{});
  const auto signposts = signposts_for(tx, suggesting.agent);
  std::vector<CardId> offered;
  for (const auto& door : signposts) {
    if (door.to && add_once(offered, *door.to))
      suggesting.suggest(Urgency::later, door.label, PassDoor{door.number});
  }
  const CardId& home = home_venue(tx.cards()).id;
  const bool knows_home = contains(tx.get<Chart>(suggesting.agent.id).visited, home);
  if (suggesting.agent.venue != home && !contains(offered, home) &&
      (knows_home || offered.empty())) {
    suggesting.suggest(Urgency::later, "Go Home", GoHome{});
  }
}

void view_doors(Transaction& tx, Surveying& survey) {
  if (survey.view.scope != ViewScope::whole) return;
  const auto signposts = signposts_for(tx, survey.agent);
  std::map<std::string, DoorView> shown;
  for (size_t at = 0; at < std::min(signposts.size(), survey.place.doors.size()); ++at) {
    const auto& [number, to, label] = signposts[at];
    const Point point = survey.place.doors[at];
    if (survey.seen.get(point)) {
      shown[std::to_string(number)] = {point, label, to.has_value(),
                                       action(label, PassDoor{number}).line};
    }
  }
  survey.view.parts.set("doors", to_value(shown));
}

}  // namespace

void add_signposts(Rulebook& rulebook) {
  rulebook.listen(describe_doors);
  rulebook.listen(suggest_doors);
  rulebook.listen(view_doors);
}

}  // namespace labyrinth
