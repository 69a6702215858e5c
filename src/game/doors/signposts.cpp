#include "game/doors/signposts.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/agents/looking.hpp"
#include "game/agents/next_steps.hpp"
#include "game/agents/surroundings.hpp"
#include "game/doors/exploring.hpp"
#include "game/doors/map.hpp"
#include "game/doors/rifts.hpp"
#include "game/doors/shuffler.hpp"
#include "game/doors/thresholds.hpp"
#include "game/doors/travel.hpp"

namespace labyrinth {
namespace {

struct Signpost {
  int number = 0;
  Nullable<CardId> to;
  std::string label;
  bool shut = false;
};
LABYRINTH_FIELDS(Signpost, number, to, label, shut)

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

std::vector<Signpost> signposts_for(const Atlas& atlas, const CardId& venue) {
  const Catalogue& cards = atlas.tx().cards();
  std::vector<Signpost> signposts;
  for (const auto& door : doors_of(cards, atlas.chart(), venue)) {
    Signpost signpost{static_cast<int>(signposts.size()) + 1, {}, "An unknown door"};
    if (door.to) {
      signpost.to = door.to;
      signpost.label = door_label(cards, atlas.chart(), door);
      signpost.shut = !atlas.is_open(venue, door);
    }
    signposts.push_back(std::move(signpost));
  }
  return signposts;
}

void describe_doors(Transaction& tx, Describing& describing) {
  const DoorsData data{signposts_for({tx, describing.agent.id}, describing.agent.venue)};
  std::vector<std::string> labels;
  std::vector<std::string> unknown;
  for (const auto& door : data.doors) {
    if (door.to) {
      labels.push_back(
          fmt::format("{} (door {}{})", door.label, door.number, door.shut ? ", shut" : ""));
    } else {
      unknown.push_back(std::to_string(door.number));
    }
  }
  if (!unknown.empty()) {
    labels.push_back(
        fmt::format("Unknown (door{} {})", unknown.size() > 1 ? "s" : "", join_prose(unknown)));
  }
  if (!labels.empty()) describing.reply.fields.push_back({"Ways out", join(labels, " · ")});
  if (const auto* memory = present_memory(tx.cards(), tx.get<Chart>(describing.agent.id))) {
    const auto* own = memory_of(tx.cards(), describing.agent.venue);
    describing.reply.fields.push_back({"Memory", (own ? own : memory)->name});
  }
  describing.reply.with(data);
}

void suggest_doors(Transaction& tx, Suggesting& suggesting) {
  const Agent& agent = suggesting.agent;
  if (!agent.elsewhere.empty()) return;
  const Atlas atlas(tx, agent.id);
  const Chart& chart = atlas.chart();
  const bool promising = !route_to_novelty(atlas, agent.venue).empty();
  if (promising) suggesting.suggest(Urgency::onward, "Explore", Explore{});
  if (chart.rooms.size() > 2 || chart.memory) suggesting.suggest(Urgency::later, "Map", ShowMap{});

  std::vector<CardId> offered;
  for (const auto& door : signposts_for(atlas, agent.venue)) {
    if (door.to && add_once(offered, *door.to))
      suggesting.suggest(Urgency::later, door.label, PassDoor{door.number});
  }
  const CardId& home = home_venue(tx.cards()).id;
  if (agent.venue == home) {
    if (!chart.roomsets.empty() || !chart.found_roomsets.empty())
      suggesting.suggest(Urgency::later, "The Shuffler", ShowShuffler{});
  } else if (!contains(offered, home) && (contains(chart.visited, home) || offered.empty())) {
    suggesting.suggest(Urgency::later, "Go Home", GoHome{});
  }
  if (!promising) suggesting.suggest(Urgency::later, "Explore", Explore{});
}

void view_doors(Transaction& tx, Surveying& survey) {
  const auto rifts = rifts_in(tx, survey.agent.venue);
  const bool whole = survey.view.scope == ViewScope::whole;
  const auto cells = whole || !rifts.empty() ? thresholds_of(tx, survey.agent) : Thresholds{};
  std::map<std::string, DoorView> shown;
  for (size_t at = 0; at < rifts.size(); ++at) {
    if (!survey.seen.get(cells.rifts[at])) continue;
    const auto label = "A rift to " + venue_card(tx.cards(), rifts[at].to).name;
    const int number = static_cast<int>(at) + 1;
    shown[std::to_string(number)] = {cells.rifts[at], label, true,
                                     action(label, CrossRift{number}).line};
  }
  survey.view.parts.set("rifts", std::exchange(shown, {}));
  if (!whole) return;

  for (const auto& door : signposts_for({tx, survey.agent.id}, survey.agent.venue)) {
    const Point point = cells.doors[static_cast<size_t>(door.number - 1)];
    if (!survey.seen.get(point)) continue;
    shown[std::to_string(door.number)] = {point, door.label, door.to.has_value(),
                                          action(door.label, PassDoor{door.number}).line};
  }
  survey.view.parts.set("doors", shown);
}

}  // namespace

std::string door_label(const Catalogue& cards, const Chart& chart, const Door& door) {
  const bool keeps_own_name =
      door.exit && !door.exit->name.empty() && !contains(chart.visited, door.to);
  return keeps_own_name ? capitalize(door.exit->name) : venue_card(cards, door.to).name;
}

void add_signposts(Rulebook& rulebook) {
  rulebook.listen(describe_doors);
  rulebook.listen(suggest_doors);
  rulebook.listen(view_doors);
}

}  // namespace labyrinth
