#include <algorithm>

#include "pictures/paint/pieces.hpp"
#include "pictures/paint/scatter.hpp"
#include "pictures/paint/scenery.hpp"
#include "pictures/paint/subjects.hpp"

namespace labyrinth::paint {
namespace {

void paint_unknown(Canvas& canvas) {
  canvas.box(canvas.whole()).fill(night);
  Scatter scatter(1);
  for (int star = 0; star < 90; ++star) {
    const int x = scatter.below(canvas.width()), y = scatter.below(canvas.height());
    canvas.box({1.0 * x, 1.0 * y, 2, 2}).fill(mix(night, candle, scatter(0.08, 0.3)));
  }
}

void paint_cast(Canvas& canvas, Kit& kit, const Board& board, const ViewSketch& view) {
  for (const auto& door : view.doors) {
    if (board.shows(door)) paint_door(canvas, kit, door, board.foot(door.x, door.y), board.cell);
  }
  for (const auto& prop : view.props) {
    if (!board.shows(prop)) continue;
    canvas.put_centred(kit.halo(candle.faded(0.6), board.cell * 3 / 4),
                       board.middle(prop.x, prop.y));
    paint_standing(canvas, kit, prop, board.foot(prop.x, prop.y), board.cell * 7 / 8);
  }
  for (const auto& agent : view.agents) {
    if (!board.shows(agent)) continue;
    if (agent.own)
      canvas.put_centred(kit.halo(gold.faded(0.42), board.cell * 2),
                         board.middle(agent.x, agent.y));
    paint_figure(canvas, kit, agent, board.foot(agent.x, agent.y), board.cell);
  }
}

/// A door that is out of the picture has its number on the edge nearest to it.
void number_doors(Canvas& canvas, Kit& kit, const Board& board, const ViewSketch& view) {
  constexpr int radius = 12;
  for (const auto& door : view.doors) {
    const Spot middle = board.middle(door.x, door.y);
    const double margin = radius + 3;
    paint_badge(canvas, kit, door.name, door.known ? gold : rgb(0xc4b4ff),
                {std::clamp(middle.x + board.cell * 0.55, margin, board.width - margin),
                 std::clamp(middle.y - board.cell * 0.55, margin, board.height - margin)},
                radius);
  }
}

/// In a crowd, a name that would cover another is left out.
void name_agents(Canvas& canvas, Kit& kit, const Board& board, const ViewSketch& view) {
  std::vector<Box> taken;
  for (const auto& agent : view.agents) {
    if (agent.own || !board.shows(agent)) continue;
    const Canvas& label = kit.label(agent.name, 18, candle, 130);
    const Spot foot = board.foot(agent.x, agent.y);
    const double width = label.width();
    const Box box{std::clamp(foot.x - width / 2, 0.0, board.width - width), foot.y - 3, width, 18};
    const auto overlaps = [&](const Box& other) {
      return box.x < other.x + other.width && other.x < box.x + box.width &&
             std::abs(box.y - other.y) < box.height;
    };
    if (std::ranges::any_of(taken, overlaps)) continue;
    canvas.put(label, {box.x, box.y});
    taken.push_back(box);
  }
}

}  // namespace

Painting painting_of(Kit& kit, const ViewSketch& view) {
  const Board board(view);
  Canvas canvas(board.width, board.height);
  paint_unknown(canvas);
  paint_scenery(canvas, kit, board, view.tint);
  paint_cast(canvas, kit, board, view);
  name_agents(canvas, kit, board, view);
  number_doors(canvas, kit, board, view);
  return {std::move(canvas), fmt::format("{}, from above.", view.name)};
}

}  // namespace labyrinth::paint
