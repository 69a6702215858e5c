#include "terminal/client/world_view.hpp"

#include <algorithm>
#include <charconv>

#include "base/lists.hpp"
#include "base/text.hpp"

namespace labyrinth::terminal {

SeenTerrain::SeenTerrain(const Value& part) {
  for (auto& [key, tile] : read_as<std::map<std::string, SeenTile>>(part["legend"])) {
    if (!key.empty()) legend_[code_points(key).front()] = std::move(tile);
  }
  for (const auto& [name, keys] : read_as<std::map<std::string, std::string>>(part["rows"])) {
    int y = 0;
    std::from_chars(name.data(), name.data() + name.size(), y);
    Row row{code_points(keys), std::string(part["lit"][name].text())};
    const size_t first = row.keys.find_first_not_of(' ');
    if (first == std::u32string::npos) continue;
    const Point from{static_cast<int>(first), y};
    const Point to{static_cast<int>(row.keys.find_last_not_of(' ')), y};
    least = rows_.empty() ? from : Point{std::min(least.x, from.x), std::min(least.y, y)};
    most = rows_.empty() ? to : Point{std::max(most.x, to.x), std::max(most.y, y)};
    rows_[y] = std::move(row);
  }
}

const SeenTile* SeenTerrain::at(Point point) const {
  const auto row = rows_.find(point.y);
  const auto x = static_cast<size_t>(point.x);
  if (row == rows_.end() || x >= row->second.keys.size()) return nullptr;
  const auto tile = legend_.find(row->second.keys[x]);
  return tile == legend_.end() ? nullptr : &tile->second;
}

bool SeenTerrain::is_lit(Point point) const {
  const auto row = rows_.find(point.y);
  const auto x = static_cast<size_t>(point.x);
  return row != rows_.end() && x < row->second.lit.size() && row->second.lit[x] == '1';
}

const WatchHand* OwnClimb::hand() const {
  const auto found = std::ranges::find(watch, timeline, &WatchHand::number);
  return found == watch.end() ? nullptr : &*found;
}

const OpenPassage* WorldView::prompt() const {
  if (scene) return &*scene;
  return climb && climb->choice ? &*climb->choice : nullptr;
}

bool WorldView::is_marked(Point point) const {
  return std::ranges::any_of(creatures,
                             [&](const auto& each) { return contains(each.second.marks, point); });
}

WorldView read_view(const Value& parts, const std::string& own_id) {
  auto view = read_as<WorldView>(parts);
  view.terrain = SeenTerrain(parts["terrain"]);
  if (const auto own = view.agents.extract(own_id)) view.here = own.mapped();
  return view;
}

}  // namespace labyrinth::terminal
