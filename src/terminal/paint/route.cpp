#include "terminal/paint/route.hpp"

#include <ranges>

namespace labyrinth::terminal {

Lines route_lines(const OwnClimb& climb) {
  constexpr int most_depths = 100;
  Lines lines;
  for (int depth = std::min(climb.depths, most_depths); depth > climb.depth; --depth)
    lines.push_back({{fmt::format("{:>2}  ○ ???", depth), theme::rule}});
  for (const auto& stop : std::views::reverse(climb.route)) {
    const std::string stem = stop.is_branch() ? "    │ " : "    ";
    for (const auto& exit : stop.here ? std::span(climb.exits) : std::span<const KnownExit>()) {
      lines.push_back({{stem + "├ ", theme::rule},
                       {exit.kind == "branch" ? "> " : "< ", theme::key},
                       {exit.label, exit.kind.empty() ? theme::quiet : theme::text}});
    }
    lines.push_back({{stop.is_branch() ? stem : fmt::format("{:>2}  ", stop.depth), theme::rule},
                     {stop.here ? "@ " : "● ", stop.here ? theme::strong : theme::label},
                     {stop.name, stop.here ? theme::heading : theme::text}});
  }
  return lines;
}

}  // namespace labyrinth::terminal
