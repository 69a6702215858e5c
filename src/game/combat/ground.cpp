#include "game/combat/ground.hpp"

#include <cmath>

#include "space/sight.hpp"
#include "space/walking.hpp"

namespace labyrinth {
namespace {

constexpr int range_of_a_fight = 20;

bool stands_in_liquid(const Place& place, const Voxels& voxels, Cell feet) {
  const auto is_liquid = [&](int z) {
    const uint8_t index = voxels.at({feet.x, feet.y, z});
    return index != 0 && place.palette[index].shape == BlockShape::liquid;
  };
  return is_liquid(feet.z) || is_liquid(feet.z - 1);
}

}  // namespace

Ground::Ground(int width, int height)
    : opaque(width, height),
      safe(width, height),
      cells_(static_cast<size_t>(width) * static_cast<size_t>(height)) {}

Ground::Ground(int width, int height, std::string_view columns, std::span<const Sort> sorts)
    : Ground(width, height) {
  // A word at a time, since this is done for every command of a climb.
  size_t cell = 0;
  for (size_t word = 0; word < safe.words().size(); ++word) {
    const int first = static_cast<int>(word) % safe.words_per_row() * BitGrid::word_bits;
    uint64_t safe_bits = 0;
    uint64_t opaque_bits = 0;
    for (int bit = 0; bit < std::min(BitGrid::word_bits, width - first); ++bit, ++cell) {
      const Sort& sort = sorts[static_cast<uint8_t>(columns[cell])];
      cells_[cell] = {sort.footing, static_cast<uint8_t>(sort.level)};
      safe_bits |= uint64_t{is_safe(sort.footing)} << bit;
      opaque_bits |= uint64_t{sort.opaque} << bit;
    }
    safe.words()[word] = safe_bits;
    opaque.words()[word] = opaque_bits;
  }
}

Ground::Ground(const Place& place, const Voxels& voxels, Cell feet)
    : Ground(voxels.size().x, voxels.size().y) {
  opaque = opaque_at(voxels, feet.z + 1);
  std::vector<Cell> reached;
  const auto reach = [&](Cell cell) {
    const Footing footing = stands_in_liquid(place, voxels, cell) ? Footing::water
                            : voxels.at(cell) != 0                ? Footing::thicket
                                                                  : Footing::firm;
    set(cell.point(), footing, cell.z);
    reached.push_back(cell);
  };
  reach(feet);
  for (size_t next = 0; next < reached.size();) {
    const Cell from = reached[next++];
    for (const Direction direction : all_directions) {
      const Point ahead = from.point() + offset_of(direction);
      if (!safe.contains(ahead) || is_open(ahead) || place.door_at(ahead) ||
          distance(ahead, feet.point()) > range_of_a_fight)
        continue;
      const auto to = step(voxels, from, direction);
      if (to && std::abs(to->z - from.z) <= 1) {
        reach(*to);
      } else if (voxels.matter_at({ahead.x, ahead.y, from.z}).solid) {
        set(ahead, Footing::cover, from.z);
      }
    }
  }
}

bool Ground::is_clear(Point from, Point to) const {
  for (int number = 1; number < distance(from, to); ++number) {
    if (opaque.get(along_line(from, to, number))) return false;
  }
  return true;
}

std::vector<Point> safe_cells(Transaction& tx, const PlaceId& place, Cell feet) {
  return Ground(tx.get<Place>(place), voxels_of(tx, place), feet).safe.points();
}

Point along_line(Point from, Point toward, int number) {
  const double share = static_cast<double>(number) / distance(from, toward);
  const auto scaled = [&](int offset) { return static_cast<int>(std::lround(offset * share)); };
  return from + Point{scaled(toward.x - from.x), scaled(toward.y - from.y)};
}

}  // namespace labyrinth
