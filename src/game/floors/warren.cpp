#include "game/floors/warren.hpp"

#include <algorithm>

namespace labyrinth::floors {
namespace {

constexpr int longest_loop = 12;
constexpr int vault_turns_tried = 6;
constexpr int mouths_tried = 150;
constexpr int misfits_before_stopping = 14;

class Digger {
 public:
  Digger(const ZoneCard& zone, Point size, Dice& dice)
      : zone_(zone), size_(size), dice_(dice), inside_(Area::box({1, 1}, size.x - 2, size.y - 2)) {}

  Warren dig(std::vector<const VaultCard*> vaults) {
    const Point roomy{std::max(9, size_.x * 2 / 5), std::max(8, size_.y * 2 / 5)};
    Room first = draw_room(zone_.rooms, {size_.x / 2 + 2, size_.y / 2 + 2}, true, dice_);
    const Point corner = first.cells.bounds().second;
    first.move({dice_.below(size_.x - corner.x - 1), dice_.below(size_.y - corner.y - 1)});
    add(std::move(first));

    for (int misfits = 0; misfits < misfits_before_stopping;) {
      // Vaults come early, while there is space, and ever smaller rooms fill the gaps.
      if (!vaults.empty() && warren_.rooms.size() % 2 == 0) {
        for (int tries = 0; tries < vault_turns_tried; ++tries) {
          if (attach(vault_room(*vaults.back(), dice_.below(8)))) break;
        }
        vaults.pop_back();
      }
      const Point largest{roomy.x * 2 / 3 + 2 - misfits, roomy.y * 2 / 3 + 2 - misfits / 2};
      if (!attach(draw_room(zone_.rooms, largest, false, dice_))) ++misfits;
    }
    add_loops();
    return std::move(warren_);
  }

 private:
  struct Opening : Mouth {
    size_t room = 0;
  };

  void add(Room room) {
    for (const auto& mouth : room.mouths) {
      if (inside_.has(mouth.at)) openings_.push_back({mouth, warren_.rooms.size()});
    }
    dug_ |= room.cells;
    shells_ |= room.shell;
    warren_.rooms.push_back(std::move(room));
  }

  void add(Link link) {
    dug_ |= link.cells;
    warren_.links.push_back(std::move(link));
  }

  /// Whether a link would touch its two rooms at its ends, and nothing else.
  bool is_clean(const Link& link, const Area& far_room) const {
    if (!(link.cells - inside_).empty() || link.cells.meets(shells_ | dug_ | far_room))
      return false;
    const Area& near_room = warren_.rooms[link.from].cells;
    return !link.cells.grown().meets(dug_ - near_room - far_room) &&
           !(link.cells - Area::of(link.path.front())).grown().meets(near_room) &&
           !(link.cells - Area::of(link.path.back())).grown().meets(far_room);
  }

  static void extend(Link& link, Point to) {
    if (link.path.empty()) link.path.push_back(to);
    while (link.path.back() != to)
      link.path.push_back(link.path.back() + offset_of(direction_to(link.path.back(), to)));
    for (const Point cell : link.path) link.cells.add(cell);
  }

  bool attach(Room room) {
    const Area free = inside_ - dug_.grown() - shells_;
    const auto [least, most] = (room.cells.grown() | room.shell).bounds();
    const bool by_corridor = dice_.chance(zone_.corridors);
    std::erase_if(openings_, [&](const Opening& each) { return dug_.has(each.at); });
    for (int tries = 0; tries < mouths_tried && !openings_.empty(); ++tries) {
      const Opening opening = dice_.pick(openings_);
      const int extra = by_corridor && tries < mouths_tried / 2 ? dice_.between(2, 5) : 0;
      const Point end = opening.at + Point{opening.outward.x * extra, opening.outward.y * extra};
      if (!free.has(end + opening.outward)) continue;
      std::vector<Point> facing;
      for (const auto& mouth : room.mouths) {
        if (mouth.outward + opening.outward == Point{}) facing.push_back(mouth.at);
      }
      if (facing.empty()) continue;
      const Point by = end - dice_.pick(facing);
      if (least.x + by.x < 0 || least.y + by.y < 0 || most.x + by.x >= size_.x ||
          most.y + by.y >= size_.y)
        continue;
      const Area cells = room.cells.moved(by);
      if (!(cells - free).empty()) continue;
      Link link{.from = opening.room, .to = warren_.rooms.size()};
      extend(link, opening.at);
      extend(link, end);
      if (room.shell.moved(by).meets(dug_ | link.cells) || !is_clean(link, cells)) continue;
      room.move(by);
      add(std::move(room));
      add(std::move(link));
      return true;
    }
    return false;
  }

  /// Where a corridor between two openings would turn: at the far one if it runs straight.
  static std::optional<Point> bend_between(const Opening& near, const Opening& far) {
    const Point gap = far.at - near.at;
    const int ahead = gap.x * near.outward.x + gap.y * near.outward.y;
    const int behind = -gap.x * far.outward.x - gap.y * far.outward.y;
    const Point bend = near.at + Point{near.outward.x * ahead, near.outward.y * ahead};
    if (ahead < 0 || behind < 0 || near.outward == far.outward) return {};
    if (near.outward + far.outward == Point{})
      return bend == far.at ? std::optional(bend) : std::nullopt;
    return ahead > 0 && behind > 0 ? std::optional(bend) : std::nullopt;
  }

  /// Joins rooms that are near in space and far apart by doors, by the shortest ways first.
  void add_loops() {
    std::erase_if(openings_, [&](const Opening& each) { return dug_.has(each.at); });
    dice_.shuffle(openings_);
    std::array<std::vector<std::pair<const Opening*, const Opening*>>, longest_loop> by_length;
    const Opening* const end = openings_.data() + openings_.size();
    for (const Opening* near = openings_.data(); near != end; ++near) {
      for (const Opening* far = near + 1; far != end; ++far) {
        const int length = std::abs(far->at.x - near->at.x) + std::abs(far->at.y - near->at.y);
        if (length < longest_loop && near->room != far->room && bend_between(*near, *far))
          by_length[static_cast<size_t>(length)].emplace_back(near, far);
      }
    }
    std::vector<std::vector<int>> hops(warren_.rooms.size());
    std::vector<std::pair<size_t, size_t>> declined;
    for (size_t length = 0; length < by_length.size(); ++length) {
      for (const auto& [near, far] : by_length[length]) {
        auto& from_near = hops[near->room];
        if (from_near.empty()) from_near = warren_.hops_from(near->room);
        const std::pair<size_t, size_t> pair = std::minmax(near->room, far->room);
        if (from_near[far->room] < (length < 6 ? 3 : 4) || std::ranges::count(declined, pair) > 0)
          continue;
        Link link{.from = near->room, .to = far->room};
        for (const Point to : {near->at, *bend_between(*near, *far), far->at}) extend(link, to);
        if (!is_clean(link, warren_.rooms[far->room].cells)) continue;
        if (dice_.chance(zone_.loops)) {
          add(std::move(link));
          for (auto& each : hops) each.clear();
        } else {
          declined.push_back(pair);
        }
      }
    }
  }

  const ZoneCard& zone_;
  Point size_;
  Dice& dice_;
  Area inside_;
  Area dug_;
  Area shells_;
  std::vector<Opening> openings_;
  Warren warren_;
};

}  // namespace

std::vector<int> Warren::hops_from(size_t room, const std::vector<bool>& shut) const {
  std::vector<int> hops(rooms.size(), unreached);
  hops[room] = 0;
  std::vector<size_t> queue{room};
  for (size_t next = 0; next < queue.size(); ++next) {
    const size_t here = queue[next];
    for (const auto& link : links) {
      if (link.from != here && link.to != here) continue;
      const size_t there = link.from == here ? link.to : link.from;
      if (hops[there] != unreached || (!shut.empty() && shut[there])) continue;
      hops[there] = hops[here] + 1;
      queue.push_back(there);
    }
  }
  return hops;
}

int Warren::links_of(size_t room) const {
  return static_cast<int>(std::ranges::count_if(
      links, [&](const Link& link) { return link.from == room || link.to == room; }));
}

Warren dig_warren(const ZoneCard& zone, Point size, std::vector<const VaultCard*> vaults,
                  Dice& dice) {
  return Digger(zone, size, dice).dig(std::move(vaults));
}

}  // namespace labyrinth::floors
