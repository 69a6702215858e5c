#include "pictures/sketching.hpp"

#include <cmath>

#include "base/text.hpp"
#include "pictures/view_sketch.hpp"

namespace labyrinth {
namespace {

Result<paint::Sketch> sketch_chart(const Value& data) {
  paint::ChartSketch chart;
  chart.title = data["title"].text();
  for (size_t bar = 0; bar < std::min(data["bars"].size(), chart.max_bars); ++bar)
    chart.bars.push_back(read_part<paint::Bar>(data["bars"].at(bar)));
  std::erase_if(chart.bars, [](const paint::Bar& bar) { return !std::isfinite(bar.value); });
  if (chart.bars.empty())
    return fail("no_picture", "A chart needs \"data\" with \"chart\": {{\"title\", \"bars\"}}.");
  return chart;
}

}  // namespace

Result<paint::Sketch> sketch_picture(Transaction& tx, const AgentId& agent,
                                     const PictureRequest& request) {
  const std::string& name = request.picture;
  if (name == "view") return sketch_view(tx, agent);
  if (name == "chart") return sketch_chart(request.data["chart"]);
  return fail("no_picture", "There is no picture \"{}\". Send the \"picture\" of a reply.",
              shorten(printable(name), 40));
}

}  // namespace labyrinth
