#include "game/floors/vault_card.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "cards/card_context.hpp"
#include "cards/catalogue.hpp"
#include "game/floors/room_shapes.hpp"

namespace labyrinth {
namespace {

using floors::Area;

const std::map<char, VaultMark>& standard_marks() {
  using enum Terrain;
  static const std::map<char, VaultMark> marks{
      {' ', {.terrain = nothing}},
      {'#', {.terrain = wall}},
      {VaultCard::entrance, {.terrain = wall}},
      {'.', {}},
      {'+', {.terrain = door}},
      {'~', {.terrain = water}},
      {'=', {.terrain = platform}},
      {'"', {.terrain = thicket}},
      {'^', {.terrain = embers}},
      {'o', {.terrain = furniture}},
      {'O', {.terrain = flood}},
      {'A', {.terrain = rubble, .when = Holds::not_a}},
      {'B', {.terrain = rubble, .when = Holds::not_b}},
      {'a', {.terrain = rubble, .when = Holds::a}},
      {'b', {.terrain = rubble, .when = Holds::b}},
      {'1', {.terrain = flood, .when = Holds::not_a}},
      {'2', {.terrain = flood, .when = Holds::not_b}},
      {'%', {.terrain = embers, .when = Holds::not_a}},
      {'!', {.spot = SpotKind::find}},
      {'$', {.spot = SpotKind::prize}},
      {'c', {.spot = SpotKind::creature}},
      {'G', {.spot = SpotKind::guardian}},
      {'g', {.spot = SpotKind::guardian, .when = Holds::not_a}},
      {'&', {.spot = SpotKind::ally}},
      {'T', {.spot = SpotKind::terminal}},
      {'?', {.spot = SpotKind::lore}},
  };
  return marks;
}

void report_at(CardContext& context, Point point, std::string_view message) {
  context.error(fmt::format("rows.{}", point.y),
                fmt::format("column {}: {}", point.x + 1, message));
}

bool marks_are_sound(const VaultCard& vault, CardContext& context) {
  bool sound = true;
  for (const auto& [name, mark] : vault.key) {
    const auto fault = [&](std::string_view message) {
      context.error("key." + name, message);
      sound = false;
    };
    const bool varies = mark.when != Holds::always;
    if (name.size() != 1 || name == " " || name[0] == VaultCard::entrance)
      fault("a mark is one ASCII character, other than a space or E");
    if (varies && std::min(mark.terrain, mark.otherwise) < Terrain::floor)
      fault("walls are the same in every timeline; use \"rubble\"");
    if (mark.spot && !is_open(mark.terrain)) fault("a spot needs terrain that can be entered");
    if (mark.spot == SpotKind::rift) fault("rifts belong to sealed storeys, not to vaults");
  }
  return sound;
}

bool drawing_is_legible(const VaultCard& vault, CardContext& context) {
  constexpr size_t longest = VaultCard::longest_side;
  const auto too_long = [](const std::string& row) { return row.size() > longest; };
  if (vault.rows.size() < 3 || vault.rows.size() > longest ||
      std::ranges::any_of(vault.rows, too_long)) {
    context.error("rows", fmt::format("draw 3 to {0} rows of up to {0} ASCII characters", longest));
    return false;
  }
  for (int y = 0; const auto& row : vault.rows) {
    for (int x = 0; const char character : row) {
      if (!vault.mark(character)) {
        report_at(context, {x, y}, "this is no standard mark; add it to \"key\"");
        return false;
      }
      ++x;
    }
    ++y;
  }
  return true;
}

/// Walks the vault as it would be in a floor of two timelines, which is the hardest case.
void check_ways(const VaultCard& vault, CardContext& context) {
  const auto room = floors::vault_room(vault, 0);
  std::array<Area, 2> open;
  std::array<Area, 2> safe;
  Area entrances;
  Area goals;
  Area loot;
  for (const auto& [at, mark] : room.marks) {
    if (mark == vault.mark(VaultCard::entrance)) entrances.add(at);
    if (mark->spot) (mark->spot <= SpotKind::prize ? loot : goals).add(at);
    for (const size_t timeline : {0U, 1U}) {
      const auto terrain =
          mark->holds(timeline == 0, timeline == 1) ? mark->terrain : mark->otherwise;
      if (is_open(terrain)) open[timeline].add(at);
      if (is_open(terrain) && terrain != Terrain::embers) safe[timeline].add(at);
    }
  }
  const auto fault = [&](const Area& cells, std::string_view message) {
    if (!cells.empty()) report_at(context, cells.points().front(), message);
    return !cells.empty();
  };
  if (entrances.empty()) return context.error("rows", "mark at least one entrance with E");
  if (fault(room.cells - (room.cells | room.shell | entrances).shrunk(),
            "this is open to the outside; close it with #"))
    return;

  Area thresholds;
  for (const auto& mouth : room.mouths) {
    if (!(safe[0] & safe[1]).has(mouth.at - mouth.outward)) continue;
    entrances -= Area::of(mouth.at);
    thresholds.add(mouth.at - mouth.outward);
  }
  if (fault(entrances, "an entrance is in an outer wall, before a cell that is always safe"))
    return;
  const Area first = Area::of(thresholds.points().front());
  if (fault((thresholds | goals) - floors::reach(first, safe),
            "this cannot be reached from the first entrance without crossing embers or a barrier"))
    return;
  fault(loot - floors::reach(first, open), "this cannot be reached, even by shifting");
}

}  // namespace

bool VaultMark::holds(bool is_a, bool is_b) const {
  switch (when) {
    case Holds::a:
      return is_a;
    case Holds::b:
      return is_b;
    case Holds::not_a:
      return !is_a;
    case Holds::not_b:
      return !is_b;
    default:
      return true;
  }
}

const VaultMark* VaultCard::mark(char character) const {
  if (const auto own = key.find(std::string(1, character)); own != key.end()) return &own->second;
  const auto standard = standard_marks().find(character);
  return standard == standard_marks().end() ? nullptr : &standard->second;
}

void VaultCard::prepare(CardContext& context) {
  context.within("lowest", lowest, 1, Storey::highest_level);
  context.within("highest", highest, lowest, Storey::highest_level);
  context.within("weight", weight, 0, 1000);
  if (!marks_are_sound(*this, context) || !drawing_is_legible(*this, context)) return;
  check_ways(*this, context);
  for (const auto& row : rows) {
    for (const char character : row) {
      if (const auto spot = mark(character)->spot) add_once(spots, *spot);
    }
  }
}

void VaultCard::check(const Catalogue& cards, CardContext& context) const {
  for (const auto& [character, each] : key)
    floors::check_block(cards, context, "key." + character + ".block", each.block, each.terrain);
  for (size_t at = 0; at < zones.size(); ++at)
    context.require<ZoneCard>(cards, fmt::format("zones.{}", at), zones[at]);
}

}  // namespace labyrinth
