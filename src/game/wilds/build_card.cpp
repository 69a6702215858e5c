#include "game/wilds/build_card.hpp"

#include <algorithm>

#include "cards/card_context.hpp"
#include "game/places/block_card.hpp"
#include "game/props/prop_card.hpp"
#include "game/wilds/site.hpp"

namespace labyrinth {
namespace {

Cell size_of_layers(const std::vector<std::vector<std::string>>& layers) {
  Cell size{.z = static_cast<int>(layers.size())};
  for (const auto& rows : layers) {
    size.y = std::max(size.y, static_cast<int>(rows.size()));
    for (const auto& row : rows) size.x = std::max(size.x, static_cast<int>(row.size()));
  }
  return size;
}

void draw_row(BuildCard& build, int y, int z, CardContext& context) {
  const std::string& row = build.layers[static_cast<size_t>(z)][static_cast<size_t>(y)];
  for (int x = 0; x < std::ssize(row); ++x) {
    const char symbol = row[static_cast<size_t>(x)];
    if (const auto block = build.key.find({symbol}); block != build.key.end()) {
      build.pattern.set({x, y, z}, block->second);
    } else if (symbol == '.') {
      build.pattern.set({x, y, z}, {});
    } else if (symbol != ' ') {
      return context.error(fmt::format("layers.{}.{}", z, y),
                           fmt::format("character {} of this row is not in the key", x + 1));
    }
  }
}

}  // namespace

bool Pattern::set(Cell cell, const CardId& block) {
  constexpr size_t most_blocks = 255;
  auto found = std::ranges::find(blocks, block);
  if (found == blocks.end() && blocks.size() == most_blocks) return false;
  if (found == blocks.end()) found = blocks.insert(found, block);
  const int volume = size.x * size.y * size.z;
  const int at = (cell.z * size.y + cell.y) * size.x + cell.x;
  cells.content.resize(static_cast<size_t>(volume));
  cells.content.at(static_cast<size_t>(at)) = static_cast<char>(found - blocks.begin() + 1);
  return true;
}

std::vector<Brick> Pattern::bricks(Cell corner, int turns) const {
  std::vector<Brick> all;
  for (int at = 0; at < std::ssize(cells.content); ++at) {
    const auto number = static_cast<uint8_t>(cells.content[static_cast<size_t>(at)]);
    if (number == 0) continue;
    Point point{at % size.x, at / size.x % size.y};
    for (int turn = 0; turn < turns; ++turn)
      point = {(turn % 2 == 0 ? size.y : size.x) - 1 - point.y, point.x};
    all.push_back({{corner.x + point.x, corner.y + point.y, corner.z + at / (size.x * size.y)},
                   blocks.at(number - 1U)});
  }
  return all;
}

void BuildCard::prepare(CardContext& context) {
  const Cell size = size_of_layers(layers);
  const Cell most = has_tag("village") ? Cell{plot_side, plot_side, Pattern::largest.z}
                    : has_tag("cave")  ? largest_in_cave
                                       : Pattern::largest;
  if (size.x == 0 || size.x > most.x || size.y > most.y || size.z > most.z) {
    return context.error(
        "layers",
        fmt::format("this takes 1 to {} layers of at most {} by {} cells", most.z, most.x, most.y));
  }
  for (const auto& [symbol, block] : key) {
    if (symbol.size() != 1) context.error("key." + symbol, "a key is one ASCII character");
  }
  pattern.size = size;
  for (int z = 0; z < size.z; ++z) {
    for (int y = 0; y < std::ssize(layers[static_cast<size_t>(z)]); ++y)
      draw_row(*this, y, z, context);
  }
}

void BuildCard::check(const Catalogue& cards, CardContext& context) const {
  for (const auto& [symbol, block] : key) context.require<BlockCard>(cards, "key." + symbol, block);
  context.require<PropCard>(cards, "prop", prop);
}

}  // namespace labyrinth
