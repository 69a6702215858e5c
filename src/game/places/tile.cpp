#include "game/places/tile.hpp"

#include "base/text.hpp"

namespace labyrinth {

std::string legend_symbol(size_t number) {
  constexpr size_t ascii_symbols = '~' - '#' + 1;
  std::string symbol;
  append_utf8(symbol,
              static_cast<char32_t>(number < ascii_symbols ? '#' + number : 0x100 + number));
  return symbol;
}

std::string write_lit(const BitGrid& lit) {
  std::string rows = "{}";
  std::string row(static_cast<size_t>(lit.width()) + 2, '"');
  rows.reserve(static_cast<size_t>(lit.height()) * (row.size() + 8));
  for (int y = 0; y < lit.height(); ++y) {
    for (int x = 0; x < lit.width(); ++x)
      row[static_cast<size_t>(x) + 1] = lit.get({x, y}) ? '1' : '0';
    add_member(rows, std::to_string(y), row);
  }
  return rows;
}

SharedJson terrain_of(std::string_view ground, std::string_view lit) {
  std::string terrain;
  terrain.reserve(ground.size() + lit.size() + 8);
  add_member(terrain += ground, "lit", lit);
  return share_text(std::move(terrain));
}

}  // namespace labyrinth
