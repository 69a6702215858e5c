#include <algorithm>

#include "pictures/paint/artwork.hpp"
#include "pictures/paint/peril.hpp"
#include "pictures/paint/pieces.hpp"
#include "pictures/paint/scatter.hpp"
#include "pictures/paint/scenery.hpp"
#include "pictures/paint/subjects.hpp"

namespace labyrinth::paint {
namespace {

constexpr int number_radius = 12;
constexpr Color exit_green = rgb(0x8cf0c0);

class Overhead {
 public:
  Overhead(Kit& kit, const ViewSketch& view)
      : kit_(kit),
        view_(view),
        board_(view),
        canvas_(board_.width, board_.height + panel_height(view)) {}

  Canvas paint() && {
    paint_unknown();
    paint_scenery(canvas_, kit_, board_, view_.tint);
    paint_threats(canvas_, kit_, board_, view_);
    paint_fixtures();
    paint_actors();
    label_fixtures();
    for (const auto& agent : view_.agents) {
      if (!agent.own) caption(agent, agent.name, candle);
    }
    paint_panel(canvas_, kit_, board_, view_);
    return std::move(canvas_);
  }

 private:
  Spot foot(const Piece& piece) const { return board_.foot(piece.x, piece.y); }
  Spot middle(const Piece& piece) const { return board_.middle(piece.x, piece.y); }

  void paint_unknown() {
    canvas_.box(canvas_.whole()).fill(night);
    Scatter scatter(1);
    for (int star = 0; star < 90; ++star) {
      const int x = scatter.below(board_.width), y = scatter.below(board_.height);
      canvas_.box({1.0 * x, 1.0 * y, 2, 2}).fill(mix(night, candle, scatter(0.08, 0.3)));
    }
  }

  /// So that what can be used stands out from the furniture.
  void light(const Piece& piece, Color color) {
    canvas_.put_centred(kit_.halo(color.faded(0.75), board_.cell), middle(piece));
  }

  void paint_fixtures() {
    for (const auto& door : view_.doors) {
      if (board_.shows(door)) paint_door(canvas_, kit_, door, foot(door), board_.cell);
    }
    for (const auto& prop : view_.props) {
      if (!board_.shows(prop)) continue;
      light(prop, candle);
      paint_standing(canvas_, kit_, prop, foot(prop), board_.cell * 7 / 8);
    }
    for (const auto& feature : view_.features) {
      if (!board_.shows(feature)) continue;
      light(feature,
            feature.kind == "exit" ? exit_green : parse_color(feature.color, unknown_purple));
      paint_fixture(canvas_, kit_, feature, foot(feature), board_.cell);
    }
  }

  void paint_actors() {
    const double cell = board_.cell;
    const auto occupy = [&](const Piece& piece) {
      taken_.push_back({foot(piece).x - cell * 0.4, foot(piece).y - cell * 1.1, cell * 0.8, cell});
    };
    for (const auto& creature : view_.creatures) {
      if (!board_.shows(creature)) continue;
      paint_creature(canvas_, kit_, board_, creature);
      occupy(creature);
    }
    for (const auto& agent : view_.agents) {
      if (!board_.shows(agent)) continue;
      if (agent.own) {
        canvas_.put_centred(kit_.halo(gold.faded(0.4), board_.cell * 2), middle(agent));
        occupy(agent);
      }
      paint_figure(canvas_, kit_, agent, foot(agent), board_.cell);
    }
  }

  /// Beside the way out, on its far side from the middle, where nobody stands. One that is out of
  /// the picture has its number on the nearest edge.
  void number(const Piece& way, std::string_view text, Color color) {
    Spot spot = middle(way);
    spot.x += board_.cell * (spot.x < board_.width / 2.0 ? -0.55 : 0.55);
    spot.y += board_.cell * (spot.y < board_.height * 0.7 ? -0.6 : 0.3);
    paint_badge(canvas_, kit_, text, color, board_.within_frame(spot, number_radius + 2),
                number_radius);
  }

  void label_fixtures() {
    for (const auto& door : view_.doors)
      number(door, door.name, door.known ? gold : unknown_purple);
    for (const auto& feature : view_.features) {
      if (!feature.number.empty()) number(feature, feature.number, exit_green);
      if (!feature.label.empty())
        caption(feature, feature.label, feature.kind == "exit" ? exit_green : gold);
    }
  }

  /// Below, or else above. In a crowd, one that would cover something is left out.
  void caption(const Piece& piece, std::string_view text, Color color) {
    if (!board_.shows(piece)) return;
    const Canvas& label = kit_.label(text, 18, color, 170);
    const double width = label.width();
    const double left = std::clamp(foot(piece).x - width / 2, 0.0, board_.width - width);
    for (const double top : {foot(piece).y + 4, foot(piece).y - board_.cell * 1.25 - 20}) {
      const Box box{left, top, width, 18};
      if (top < 0 || std::ranges::any_of(taken_, std::bind_front(&Box::overlaps, box))) continue;
      canvas_.put_centred(label, {left + width / 2, top + box.height / 2});
      taken_.push_back(box);
      return;
    }
  }

  Kit& kit_;
  const ViewSketch& view_;
  Board board_;
  Canvas canvas_;
  std::vector<Box> taken_;
};

}  // namespace

Painting painting_of(Kit& kit, const ViewSketch& view) {
  return {under_banner(Overhead(kit, view).paint(), view.banner),
          fmt::format("{}, from above.", view.name)};
}

}  // namespace labyrinth::paint
