#include "terminal/paint/prose.hpp"

#include <algorithm>
#include <ranges>

#include "base/text.hpp"

namespace labyrinth::terminal {
namespace {

Style style_of_entry(Entry::Kind kind) {
  using enum Entry::Kind;
  return kind == refusal  ? theme::warning
         : kind == speech ? theme::text.in(theme::sky)
         : kind == notice ? theme::label
                          : theme::text.in({0xe4e4e4});
}

/// In two columns if the names are short enough to leave the values room.
Lines field_lines(const std::vector<ReplyField>& fields, int width) {
  int column = 0;
  for (const auto& field : fields) column = std::max(column, width_of(field.name) + 2);
  const bool aligned = column <= width / 3;
  Lines lines;
  for (const auto& [name, value] : fields) {
    std::string lead = name + repeat(" ", aligned ? column - width_of(name) : 2);
    for (const auto part : split(value, '\n')) {
      append(lines, wrap({{lead, theme::label}, {std::string(part)}}, width, aligned ? column : 2));
      lead = repeat(" ", aligned ? column : 2);
    }
  }
  return lines;
}

Lines action_lines(const Action& action, size_t index, int width, bool is_chosen) {
  return wrap({{index < 9 ? fmt::format(" {}  ", index + 1) : "    ",
                is_chosen ? theme::chosen : theme::key},
               {action.label, is_chosen ? theme::chosen : theme::text}},
              width, 4);
}

}  // namespace

Lines lines_of(const Entry& entry, int width, Spacing spacing) {
  const Style style = style_of_entry(entry.kind);
  Lines lines;
  const auto add = [&](Lines more) {
    if (spacing == Spacing::airy && !lines.empty() && !more.empty()) lines.emplace_back();
    append(lines, std::move(more));
  };
  if (!entry.cause.empty() && spacing == Spacing::airy)
    add({{{fit("› " + entry.cause, width), theme::quiet}}});
  if (spacing == Spacing::airy) {
    if (!entry.title.empty()) add(wrap({{entry.title, theme::heading}}, width));
    for (const auto& paragraph : entry.text) add(wrap({{paragraph, style}}, width));
  } else {
    Line line;
    if (!entry.title.empty()) line.push_back({entry.title + "  ", theme::heading});
    for (const auto& paragraph : entry.text) {
      line.push_back({paragraph + ' ', style});
      if (spacing == Spacing::close) add(wrap(std::exchange(line, {}), width));
    }
    if (!line.empty()) add(wrap(line, width));
  }
  add(field_lines(entry.fields, width));
  return lines;
}

Lines story_lines(std::span<const Entry> story, uint64_t turn, int width, int rows,
                  Spacing spacing) {
  Lines lines;
  for (const auto& entry : std::views::reverse(story)) {
    if (std::ssize(lines) >= rows) break;
    Lines earlier = lines_of(entry, width, spacing);
    if (entry.turn < turn) {
      for (auto& span : std::views::join(earlier))
        span.style = {.ink = blend(span.style.ink, theme::night, 0.33), .faint = true};
    }
    if (spacing == Spacing::airy && !lines.empty()) earlier.emplace_back();
    lines.insert(lines.begin(), earlier.begin(), earlier.end());
  }
  return lines;
}

std::span<const Entry> latest_entries(const Game& game) {
  const auto& story = game.story();
  return {std::ranges::lower_bound(story, game.turn(), {}, &Entry::turn), story.end()};
}

int rows_for_actions(const std::vector<Action>& actions, int width) {
  size_t rows = 0;
  for (const auto& each : actions) rows += action_lines(each, 0, width, false).size();
  return static_cast<int>(rows);
}

void paint_action_list(Canvas& canvas, Area area, const std::vector<Action>& actions,
                       size_t chosen) {
  std::vector<std::pair<size_t, Line>> rows;
  size_t first = 0;
  const auto height = static_cast<size_t>(std::max(area.height, 1));
  for (size_t index = 0; index < actions.size(); ++index) {
    for (auto& line : action_lines(actions[index], index, area.width, index == chosen))
      rows.emplace_back(index, std::move(line));
    if (index == chosen && rows.size() > height) first = rows.size() - height;
  }
  if (rows.size() > first + height)
    canvas.write({area.right(), area.bottom() - 1, 1, 1}, "+", theme::label);
  for (const auto& [index, line] : std::span(rows).subspan(first)) {
    const Area row = area.cut_top(1);
    if (index == chosen && row.height > 0) {
      canvas.fill(row, theme::chosen);
      canvas.cursor = {row.x, row.y};
    }
    canvas.write(row, line);
    canvas.add_target(row, {"@action", static_cast<int>(index)});
  }
}

void paint_action_strip(Canvas& canvas, Area area, const std::vector<Action>& actions,
                        bool numbered) {
  Area row = area.cut_top(1);
  for (int index = 0; const auto& each : actions | std::views::take(9)) {
    const Line button{{numbered ? fmt::format(" {}", index + 1) : "", theme::key},
                      {fmt::format(" {} ", fit(each.label, 30))}};
    if (width_of(button) > row.width) row = area.cut_top(1);
    if (row.height == 0) return;
    const Area face = row.cut_left(width_of(button));
    canvas.fill(face, theme::text.on({0x262626}));
    canvas.write(face, button);
    canvas.add_target(face, {"@action", index++});
    row.cut_left(1);
  }
}

}  // namespace labyrinth::terminal
