#include "game/floors/draft.hpp"

namespace labyrinth::floors {
namespace {

constexpr double rooms_with_a_lamp = 60;

/// Smaller built rooms are left clear, to fight in.
constexpr int least_for_a_centrepiece = 8;

/// Built rooms are furnished symmetrically, and natural ones in ragged patches.
class Furnisher {
 public:
  Furnisher(Draft& draft, const Room& room)
      : draft_(draft), dice_(draft.dice), room_(room), middle_(room.cells.shrunk()) {}

  void furnish(bool& has_hearth) {
    const auto& odds = draft_.zone.features;
    if (!has_hearth && dice_.chance(odds.hearth)) has_hearth = hearth();
    if (room_.natural) {
      // A cavern holds several of each, and its pools run together.
      for (int left = room_.cells.count(); left > 0; left -= 70) {
        if (dice_.chance(odds.pool)) lake();
        if (dice_.chance(odds.platform)) put(patch_from(rim(), 6, 16), Terrain::platform);
        if (dice_.chance(odds.thicket)) put(patch_from(free(), 5, 14), Terrain::thicket);
        if (dice_.chance(odds.pillars)) put(patch_from(middle_, 1, 2), Terrain::wall);
      }
    } else {
      if (dice_.chance(odds.pillars * (is_great() ? 2 : 1))) put(colonnade(), Terrain::wall);
      centrepiece(odds);
      if (dice_.chance(odds.thicket)) put(patch_from(rim(), 3, 9), Terrain::thicket);
    }
    if (dice_.chance(odds.clutter)) clutter();
    if (draft_.zone.lamp && dice_.chance(rooms_with_a_lamp))
      put(patch_from(rim(), 1, 1), Terrain::furniture, draft_.zone.lamp);
  }

 private:
  Area free() const {
    return (room_.cells & draft_.canvas.bare(every_timeline)) - draft_.kept - draft_.doorways;
  }
  bool is_great() const { return middle_.count() > 50; }
  Area rim() const { return room_.cells - middle_; }

  bool put(const Area& cells, Terrain terrain, const CardId& block = {}) {
    return draft_.canvas.try_paint(every_timeline, cells & free(), terrain, block);
  }

  Area patch_from(const Area& seeds, int least, int most) {
    const Area room = free();
    if (!room.meets(seeds)) return {};
    const Area seed = Area::of((room & seeds).pick(dice_));
    return blob(seed, dice_.between(least, most), room, dice_);
  }

  /// The cells away from the walls that pass a test of how far they are from the nearest sides.
  template <class Test>
  Area pattern(Test test) const {
    const auto [least, most] = room_.cells.bounds();
    const bool lies_across = most.x - least.x >= most.y - least.y;
    Area cells;
    for (const Point cell : middle_.points()) {
      const int x = std::min(cell.x - least.x, most.x - cell.x);
      const int y = std::min(cell.y - least.y, most.y - cell.y);
      if (lies_across ? test(x, y) : test(y, x)) cells.add(cell);
    }
    return cells;
  }

  Area colonnade() {
    if (middle_.count() < 12) return {};
    const int spacing = dice_.between(2, 3);
    const Area pillars =
        pattern([&](int along, int across) { return along % spacing == 1 && across == 1; });
    Area touching;
    for (const Point step : sideways) touching |= pillars.moved(step);
    return pillars - touching;
  }

  void centrepiece(const RoomFeatures& odds) {
    const std::array weights{odds.rows, odds.pool, odds.platform,
                             is_great() ? 0 : 100 - odds.rows - odds.pool - odds.platform};
    if (middle_.count() < least_for_a_centrepiece) return;
    Area centre = middle_;
    while (centre.count() * 3 > room_.cells.count() && centre.shrunk().count() >= 3)
      centre = centre.shrunk();
    switch (dice_.weighted(weights).value_or(3)) {
      case 0:
        rows();
        break;
      case 1:
        put(centre, Terrain::water);
        deepen(centre);
        break;
      case 2:
        put(centre, Terrain::platform);
        break;
      default:
        break;
    }
  }

  void rows() {
    const bool lengthways = dice_.chance(50);
    const Area cells = pattern([&](int along, int across) {
      return lengthways ? across % 3 == 1 && along % 5 != 0 : along % 3 == 1 && across < 3;
    });
    put(cells, Terrain::furniture, dice_.pick(draft_.zone.furniture));
  }

  void lake() {
    const Area water = patch_from(free(), 10, std::max(12, room_.cells.count() / 3));
    put(water, Terrain::water);
    deepen(water);
  }

  void deepen(const Area& water) {
    const Area deep = (water - draft_.kept - draft_.doorways).shrunk();
    draft_.canvas.try_paint(every_timeline, deep & draft_.canvas.safe(every_timeline),
                            Terrain::flood);
  }

  void clutter() {
    const CardId& block = dice_.pick(draft_.zone.furniture);
    for (int heaps = 1 + room_.cells.count() / 45; heaps > 0; --heaps)
      put(patch_from(heaps % 2 == 1 ? rim() : middle_, 1, 3), Terrain::furniture, block);
  }

  /// A prize in a ring of embers, which costs a burn each way.
  bool hearth() {
    const Area sites = free().shrunk() & middle_.shrunk();
    if (sites.empty()) return false;
    const Point at = sites.pick(dice_);
    const Area centre = Area::of(at);
    if (!draft_.canvas.try_paint(every_timeline, centre.grown() - centre, Terrain::embers, {},
                                 centre))
      return false;
    draft_.add_spot(at, SpotKind::prize);
    draft_.kept |= centre.grown(2);
    return true;
  }

  Draft& draft_;
  Dice& dice_;
  const Room& room_;
  Area middle_;
};

}  // namespace

void furnish_rooms(Draft& draft) {
  bool has_hearth = false;
  for (const Room& room : draft.warren.rooms) {
    if (!room.vault) Furnisher(draft, room).furnish(has_hearth);
  }
}

}  // namespace labyrinth::floors
