#include <algorithm>

#include "base/text.hpp"
#include "pictures/paint/subjects.hpp"

namespace labyrinth::paint {
namespace {

constexpr int chart_width = 600;
constexpr int chart_heading = 68;
constexpr int bar_pitch = 36;
constexpr int bar_label_width = 170;
constexpr Box bar_lane{210, 0, 300, 22};

Color color_of(const Bar& bar) {
  const Color usual = bar.value < 0 ? rgb(0xe0685c) : rgb(0x56b8a0);
  return parse_color(bar.color, bar.own ? gold : usual);
}

std::string figure_of(const Bar& bar) {
  return fmt::format("{:.7g}", bar.value);
}

}  // namespace

Painting painting_of(Kit& kit, const ChartSketch& chart) {
  const auto bars = std::span(chart.bars).first(std::min(chart.bars.size(), chart.max_bars));
  Canvas canvas(chart_width, chart_heading + bar_pitch * static_cast<int>(bars.size()) + 20);
  canvas.box(canvas.whole()).fill(night);
  canvas.box({6.5, 6.5, chart_width - 13.0, canvas.height() - 13.0}, 10).stroke(gold.faded(0.4), 1);
  canvas.put_centred(kit.lettering(chart.title, 28, gold, chart_width - 48),
                     {chart_width / 2.0, 38});

  double lowest = 0, highest = 0;
  for (const Bar& bar : bars) {
    lowest = std::min(lowest, bar.value);
    highest = std::max(highest, bar.value);
  }
  // Halved, so that the span of two huge values is still a number.
  const double span = highest > lowest ? highest / 2 - lowest / 2 : 1;
  const auto along = [&](double value) {
    return bar_lane.x + bar_lane.width * ((value / 2 - lowest / 2) / std::max(span, 1e-300));
  };
  std::vector<std::string> said;
  double middle = chart_heading + bar_pitch / 2.0;
  for (const Bar& bar : bars) {
    if (bar.own) canvas.box({16, middle - 17, chart_width - 32.0, 34}, 8).fill(gold.faded(0.14));
    const Canvas& label = kit.lettering(bar.label, 21, bar.own ? gold : candle, bar_label_width);
    canvas.put_centred(label, {bar_lane.x - 14 - label.width() / 2.0, middle});
    const double from = along(std::min(bar.value, 0.0)), to = along(std::max(bar.value, 0.0));
    const Box shape{from, middle - bar_lane.height / 2, to - from, bar_lane.height};
    canvas.box(shape, 5).fill({0, shape.y}, shade(color_of(bar), 0.2), {0, shape.y + shape.height},
                              shade(color_of(bar), -0.15));
    const Canvas& figure = kit.lettering(figure_of(bar), 20, candle, 76);
    canvas.put_centred(figure, {to + 8 + figure.width() / 2.0, middle});
    said.push_back(fmt::format("{} {}", shorten(bar.label, 32), figure_of(bar)));
    middle += bar_pitch;
  }
  canvas.box({along(0) - 1, chart_heading, 2, middle - bar_pitch / 2.0 - chart_heading})
      .fill(slate);
  return {std::move(canvas),
          fmt::format("A chart. {}: {}.", shorten(chart.title, 80), join(said, ", "))};
}

}  // namespace labyrinth::paint
