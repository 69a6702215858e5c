#pragma once

#include "game/tower/ascent.hpp"

// What a climber carries, and how it comes and goes.
namespace labyrinth::climbing {

inline constexpr int most_spares = 6;
inline constexpr int most_consumables = 20;
inline constexpr int potion_looks = 24;

/// False for a potion that has not been identified in this climb.
bool is_known(const Ascent& ascent, const CardId& card);

/// As the climber knows it: "coil gun", or "fizzing green potion".
std::string name_of_part(const Ascent& ascent, const CardId& card);
std::string a_part(const Ascent& ascent, const CardId& card);

struct PartLook {
  std::optional<std::string> icon;
  std::string glyph;
  std::string color;
};
LABYRINTH_FIELDS(PartLook, icon, glyph, color)

PartLook look_of_part(const Ascent& ascent, const CardId& card);

/// Its description and figures, as far as they are known.
std::string describe_part(const Ascent& ascent, const Part& part);

/// By id, card id, name or part of a name.
Result<const Part*> find_part(const Ascent& ascent, std::string_view text);

int free_slots(const Ascent& ascent, Slot slot);

/// The fitted part that a new one of this slot would replace. Null if a slot is free.
const Part* weakest_fitted(const Ascent& ascent, Slot slot);

/// The best spare that an empty slot would take, and the best that beats what is fitted.
const Part* spare_for_empty_slot(const Ascent& ascent);
const Part* better_spare(const Ascent& ascent);

/// "Fit the coil gun", or "Swap the pea shooter for the coil gun".
Action fitting_action(const Ascent& ascent, const Part& spare);

/// Whether `explore` should go and get it.
bool is_worth_fetching(const Ascent& ascent, const Find& find);

/// Into a free slot or the pack, where it may push out the worst spare. False if there is no room.
bool gain_part(Ascent& ascent, const Find& find, bool insist);

/// Takes what lies at the hero's feet. Unless asked, only what is worth it.
bool gather_finds(Ascent& ascent, bool asked);

/// On the nearest safe cell.
void lay_find(Ascent& ascent, Find find);

/// Takes a turn.
void fit_part(Ascent& ascent, int id);

}  // namespace labyrinth::climbing
