#include "game/places/layout.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "cards/card_context.hpp"
#include "game/places/furnishing.hpp"
#include "space/walking.hpp"

namespace labyrinth {
namespace {

constexpr size_t longest_layout_side = 64;
constexpr size_t most_layout_symbols = 60;
constexpr size_t tallest_pile = 4;
constexpr int headroom = 2;
constexpr Point nowhere{-1, -1};

bool is_door_symbol(char32_t symbol) {
  return symbol >= '1' && symbol <= '9';
}

/// Symbols that need no entry in the key.
bool is_plain_floor(char32_t symbol) {
  return symbol == '.' || symbol == '@' || is_door_symbol(symbol);
}

Drawing drawing_of(const Catalogue& cards, const Layout& layout) {
  Drawing drawing;
  for (const auto& row : layout.rows) drawing.rows.push_back(code_points(row));
  drawing.piles['.'] = {&stand_in_block(BlockShape::ground)};
  drawing.piles['#'] = {&stand_in_block(BlockShape::wall)};
  drawing.piles['~'] = {&stand_in_block(BlockShape::liquid)};
  for (const auto& [symbol, blocks] : layout.key) {
    Pile pile;
    for (const auto& id : blocks) pile.push_back(&block_card(cards, id, BlockShape::ground));
    if (!symbol.empty() && !pile.empty())
      drawing.piles[code_points(symbol).front()] = std::move(pile);
  }
  return drawing;
}

Pile full_pile(const Drawing& drawing, char32_t symbol) {
  const Pile& floor = drawing.piles.at('.');
  const auto own = drawing.piles.find(symbol);
  if (own == drawing.piles.end()) return is_plain_floor(symbol) ? floor : Pile{};
  if (own->second.front()->is_footing() || symbol == '.') return own->second;
  Pile pile = floor;
  pile.insert(pile.end(), own->second.begin(), own->second.end());
  return pile;
}

uint8_t palette_index(Place& place, const BlockCard& block) {
  auto entry = std::ranges::find(place.palette, block.id, &PaletteEntry::block);
  if (entry == place.palette.end())
    entry = place.palette.insert(entry, {block.id, block.shape, block.matter()});
  return static_cast<uint8_t>(entry - place.palette.begin());
}

template <class Visit>
void for_each_symbol(const Drawing& drawing, Visit visit) {
  for (size_t y = 0; y < drawing.rows.size(); ++y) {
    for (size_t x = 0; x < drawing.rows[y].size(); ++x) {
      visit(Point{static_cast<int>(x), static_cast<int>(y)}, drawing.rows[y][x]);
    }
  }
}

std::optional<Point> find_symbol(const Drawing& drawing, char32_t wanted) {
  std::optional<Point> found;
  for_each_symbol(drawing, [&](Point point, char32_t symbol) {
    if (symbol == wanted && !found) found = point;
  });
  return found;
}

BuiltVenue build_drawing(const Drawing& drawing, int doors) {
  Place place{.palette = {{}}};
  std::map<char32_t, std::vector<uint8_t>> columns;
  for_each_symbol(drawing, [&](Point point, char32_t symbol) {
    const auto [column, is_new] = columns.try_emplace(symbol);
    for (const auto* block : is_new ? full_pile(drawing, symbol) : Pile{}) {
      column->second.resize(column->second.size() + static_cast<size_t>(block->voxels_high()),
                            palette_index(place, *block));
    }
    place.size = {std::max(place.size.x, point.x + 1), point.y + 1,
                  std::max(place.size.z, static_cast<int>(column->second.size()) + headroom)};
  });
  Voxels voxels = empty_voxels(place);
  for_each_symbol(drawing, [&](Point point, char32_t symbol) {
    int z = 0;
    for (const uint8_t index : columns[symbol]) voxels.set({point.x, point.y, z++}, index);
  });
  place.arrival = find_symbol(drawing, '@').value_or(find_symbol(drawing, '.').value_or(nowhere));
  for (int door = 0; door < doors; ++door) {
    const auto point = find_symbol(drawing, static_cast<char32_t>('1' + door));
    if (!point) break;
    place.doors.push_back(*point);
  }
  return {std::move(place), std::move(voxels)};
}

bool check_layout_size(const Layout& layout, CardContext& context) {
  const auto too_long = [](const std::string& row) {
    return code_points(row).size() > longest_layout_side;
  };
  if (layout.rows.empty() || layout.rows.size() > longest_layout_side ||
      std::ranges::any_of(layout.rows, too_long)) {
    context.error("layout.rows",
                  fmt::format("a layout is 1 to {} cells each way", longest_layout_side));
    return false;
  }
  const auto too_tall = [](const auto& entry) { return entry.second.size() > tallest_pile; };
  if (layout.key.size() > most_layout_symbols || std::ranges::any_of(layout.key, too_tall)) {
    context.error("layout.key",
                  fmt::format("a key has at most {} symbols, each of at most {} blocks",
                              most_layout_symbols, tallest_pile));
    return false;
  }
  return true;
}

void check_symbols(const Catalogue& cards, const Layout& layout, const Drawing& drawing,
                   CardContext& context) {
  for (const auto& [symbol, blocks] : layout.key) {
    if (code_points(symbol).size() != 1)
      context.error("layout.key", fmt::format("\"{}\" is not one character", symbol));
    for (const auto& block : blocks)
      context.require<BlockCard>(cards, "layout.key." + symbol, block);
  }
  std::u32string reported = U" ";
  for_each_symbol(drawing, [&](Point point, char32_t symbol) {
    if (drawing.piles.contains(symbol) || is_plain_floor(symbol) || reported.contains(symbol))
      return;
    reported += symbol;
    std::string text;
    append_utf8(text, symbol);
    context.error(fmt::format("layout.rows.{}", point.y),
                  fmt::format("\"{}\" is not in the key", text));
  });
}

void check_doors(const BuiltVenue& built, int doors, CardContext& context) {
  const Place& place = built.place;
  const auto start = footing(built.voxels, place.arrival);
  if (!start) return context.error("layout.rows", "there is no \"@\" on which one can stand");
  if (std::ssize(place.doors) < doors) {
    context.warn("layout.rows", fmt::format("door \"{}\" is not drawn", place.doors.size() + 1));
  }
  for (const Point door : place.doors) {
    const auto may_enter = [&](Point point) { return point == door || !place.door_at(point); };
    if (!find_path(built.voxels, *start, door, may_enter)) {
      context.warn(fmt::format("layout.rows.{}", door.y),
                   fmt::format("nobody can walk to door {}", *place.door_at(door) + 1));
    }
  }
}

}  // namespace

BuiltVenue build_venue(const Catalogue& cards, const VenueCard& venue) {
  return build_drawing(venue.layout ? drawing_of(cards, *venue.layout) : furnish(cards, venue),
                       venue.door_count());
}

void check_layout(const Catalogue& cards, const VenueCard& venue, CardContext& context) {
  if (!check_layout_size(*venue.layout, context)) return;
  const Drawing drawing = drawing_of(cards, *venue.layout);
  check_symbols(cards, *venue.layout, drawing, context);
  check_doors(build_drawing(drawing, venue.door_count()), venue.door_count(), context);
}

}  // namespace labyrinth
