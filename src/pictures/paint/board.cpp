#include "pictures/paint/board.hpp"

#include <algorithm>
#include <charconv>

#include "base/text.hpp"

namespace labyrinth::paint {
namespace {

// A phone shows about half as many pixels, and a cell must stay legible there.
constexpr int widest_board = 676;
constexpr int tallest_board = 550;
constexpr int narrowest_view = 480;
constexpr std::array cell_sizes{48, 40, 32, 26};

/// At most `most` cells of those from `from` to `to`, with `wanted` near their middle.
std::pair<int, int> crop(int from, int to, int wanted, int most) {
  if (to - from <= most) return {from, to};
  const int start = std::clamp(wanted - most / 2, from, to - most);
  return {start, start + most};
}

Extent window_on(const Extent& seen, const Piece& centre, int cell) {
  const auto [left, right] = crop(seen.left, seen.right, centre.x, widest_board / cell);
  const auto [top, bottom] = crop(seen.top, seen.bottom, centre.y, tallest_board / cell);
  return {left, top, right, bottom};
}

/// The legend gives only the colour under a thing, so ground of that colour lends its texture.
Block floor_under(const Block& thing, const Terrain& terrain) {
  for (const auto& [symbol, other] : terrain.legend) {
    if (other.shape != "thing" && other.color == thing.ground) return other;
  }
  return {{.color = thing.ground}, "ground"};
}

}  // namespace

void Extent::include(int x, int y) {
  if (width() == 0) *this = {x, y, x, y};
  *this = {std::min(left, x), std::min(top, y), std::max(right, x + 1), std::max(bottom, y + 1)};
}

Board::Board(const ViewSketch& view) {
  read(view.terrain);
  frame(view);
}

void Board::read(const Terrain& terrain) {
  std::map<char32_t, const Block*> legend;
  for (const auto& [symbol, block] : terrain.legend) {
    legend[code_points(symbol)[0]] = &block;
    if (block.shape == "thing") floors_[&block] = floor_under(block, terrain);
  }
  for (const auto& [number, symbols] : terrain.rows) {
    int y = 0;
    std::from_chars(number.data(), number.data() + number.size(), y);
    const auto lit_row = terrain.lit.find(number);
    const std::string_view lit =
        lit_row == terrain.lit.end() ? std::string_view() : lit_row->second;
    auto& row = rows_[y];
    for (const char32_t symbol : code_points(symbols)) {
      const auto found = legend.find(symbol);
      const size_t x = row.size();
      row.push_back(
          {found == legend.end() ? nullptr : found->second, x < lit.size() && lit[x] == '1'});
      if (row.back().block) seen.include(static_cast<int>(x), y);
    }
  }
}

void Board::frame(const ViewSketch& view) {
  const auto own = std::ranges::find(view.agents, true, &Figure::own);
  const Piece centre = own == view.agents.end() ? Piece{{}, seen.left, seen.top} : Piece(*own);
  seen.include(centre.x, centre.y);
  own_level = std::max(centre.z, 1);

  const auto fits = [&](int size) {
    return seen.width() * size <= widest_board && seen.height() * size <= tallest_board;
  };
  const auto* roomy = std::ranges::find_if(cell_sizes, fits);
  cell = roomy == cell_sizes.end() ? 32 : *roomy;
  window = window_on(seen, centre, cell);
  if (!std::ranges::all_of(view.creatures, [&](const Piece& each) { return shows(each); })) {
    cell = cell_sizes.back();
    window = window_on(seen, centre, cell);
  }

  // A margin leaves room for what stands taller than its cell.
  width = std::max((window.width() + 1) * cell, narrowest_view);
  height = (window.height() + 1) * cell + cell / 4;
  const int left_margin = (width - window.width() * cell) / 2, top_margin = cell * 3 / 4;
  origin_ = {double(left_margin - window.left * cell), double(top_margin - window.top * cell)};
}

const Board::Square* Board::square(int x, int y) const {
  const auto row = rows_.find(y);
  if (row == rows_.end() || x < 0 || x >= std::ssize(row->second)) return nullptr;
  return &row->second[static_cast<size_t>(x)];
}

const Block* Board::block(int x, int y) const {
  const Square* found = square(x, y);
  return found ? found->block : nullptr;
}

bool Board::is_lit(int x, int y) const {
  const Square* found = square(x, y);
  return found && found->lit;
}

const Block& Board::floor_of(const Block& block) const {
  const auto found = floors_.find(&block);
  return found == floors_.end() ? block : found->second;
}

Spot Board::within_frame(Spot spot, double margin) const {
  return {std::clamp(spot.x, margin, width - margin), std::clamp(spot.y, margin, height - margin)};
}

Spot Board::corner(int x, int y) const {
  return {origin_.x + x * cell, origin_.y + y * cell};
}

Spot Board::middle(int x, int y) const {
  return {corner(x, y).x + cell / 2.0, corner(x, y).y + cell / 2.0};
}

Spot Board::foot(int x, int y) const {
  return {middle(x, y).x, corner(x, y).y + cell * 0.82};
}

}  // namespace labyrinth::paint
