#pragma once

#include "game/floors/zone_card.hpp"
#include "game/tower/ascent.hpp"

// Tristan's watch, and slipping between timelines.
namespace labyrinth::climbing {

struct WatchHand {
  int number = 1;
  bool open = true;
  bool foe = false;
  std::string name;
  std::string color;
  TimelineWeather weather = TimelineWeather::none;
};
LABYRINTH_FIELDS(WatchHand, number, open, foe, name, color, weather)

/// One for each timeline, as read on the hero's cell.
std::vector<WatchHand> read_watch(Ascent& ascent);

/// What has become of the floor in each timeline.
std::vector<const TimelineCard*> timeline_cards(const Ascent& ascent);

/// The other timelines in which the cell is open. The watch can tell this of any cell beside it.
std::vector<int> timelines_open_at(const Ascent& ascent, Point point);

/// Throws the hero into any timeline that is open.
void shunt(Ascent& ascent);

/// Back to the floor's start, for someone who was thrown where there is no way out.
void rewind_to_start(Ascent& ascent);

/// Takes those who would follow the hero out of the battle: allies, and with `hunters` those that
/// shift.
std::vector<Actor> gather_followers(Ascent& ascent, bool hunters);
void set_down_followers(Ascent& ascent, const std::vector<Actor>& followers);

}  // namespace labyrinth::climbing
