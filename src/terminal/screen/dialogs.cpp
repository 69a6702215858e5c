#include "terminal/screen/dialogs.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "terminal/paint/ornaments.hpp"
#include "terminal/screen/line_editor.hpp"

namespace labyrinth::terminal {
namespace {

/// Without j, k and q, which move and go back.
constexpr std::string_view item_keys = "123456789abcdefghilmnoprstuvwxyz";

Lines note_lines(const std::string& note, int width) {
  Lines lines;
  if (note.empty()) return lines;
  for (const auto paragraph : split(note, '\n'))
    append(lines, wrap({{std::string(paragraph), theme::warning}}, width));
  lines.emplace_back();
  return lines;
}

void paint_item(Canvas& canvas, Area row, const MenuItem& item, size_t index, bool is_chosen) {
  if (is_chosen) {
    canvas.fill(row, theme::chosen);
    canvas.cursor = {row.x, row.y};
  }
  canvas.add_target(row, {"@item", static_cast<int>(index)});
  const char key = index < item_keys.size() ? item_keys[index] : ' ';
  canvas.write(row, {{fmt::format(" {}  ", key), is_chosen ? theme::chosen : theme::key},
                     {fit(item.label, row.width - 5), is_chosen ? theme::chosen : theme::text}});
}

void paint_menu(Canvas& canvas, Area room, const Menu& menu, size_t chosen) {
  int width = std::max(menu.note.empty() ? 44 : 60, width_of(menu.title) + 2);
  for (const auto& item : menu.items)
    width = std::max({width, width_of(item.label) + 5, std::min(width_of(item.detail), 60)});
  width = std::min(width, reading_width(room));

  // The box keeps its size, whichever item's detail it shows.
  int detail_rows = 0;
  for (const auto& item : menu.items) {
    if (item.detail.empty()) continue;
    detail_rows = std::max(detail_rows, 1 + static_cast<int>(wrap({{item.detail}}, width).size()));
  }
  const Lines note = note_lines(menu.note, width);
  const auto count = static_cast<int>(menu.items.size());
  const auto note_rows = static_cast<int>(note.size());
  Area content = paint_box(canvas, room, {width, note_rows + count + detail_rows + 2}, menu.title);
  paint_footer(canvas, content, "Enter picks · Esc goes back");
  if (content.height > note_rows + count + detail_rows) content = content.inset(0, 1);

  canvas.write_lines(content.cut_top(std::min(note_rows, content.height - 3)), note);
  Area detail = content.cut_bottom(std::min(detail_rows, content.height - std::min(count, 5)));
  detail.cut_top(1);
  canvas.write_lines(detail, wrap({{menu.items[chosen].detail, theme::quiet}}, width));
  const int first = std::clamp(static_cast<int>(chosen) - content.height / 2, 0,
                               std::max(0, count - content.height));
  for (int row = 0; row < content.height && first + row < count; ++row) {
    const size_t index = static_cast<size_t>(first) + static_cast<size_t>(row);
    paint_item(canvas, content.row(row), menu.items[index], index, index == chosen);
  }
  if (first + content.height < count)
    canvas.write({content.right() + 1, content.bottom() - 1, 1, 1}, "+", theme::label);
}

bool dismisses(const Input& input) {
  return input.key == "escape" || input.key == "q" || input.key == "right-click";
}

}  // namespace

int scrolling_of(std::string_view key, int page) {
  if (key == "down" || key == "j" || key == "numpad2") return 1;
  if (key == "up" || key == "k" || key == "numpad8") return -1;
  if (key == "wheel-down") return std::min(3, page);
  if (key == "wheel-up") return -std::min(3, page);
  if (key == "pagedown" || key == "numpad3" || key == "space") return page;
  if (key == "pageup" || key == "numpad9") return -page;
  return 0;
}

std::optional<size_t> choose_from(Stage& stage, const Menu& menu) {
  const auto count = std::ssize(menu.items);
  if (count == 0) return std::nullopt;
  size_t chosen = 0;
  const auto paint = [&](Canvas& canvas) {
    paint_menu(canvas, stage.backdrop(canvas), menu, chosen);
  };
  while (const auto input = stage.next(paint)) {
    if (dismisses(*input)) break;
    if (input->key == "enter") return chosen;
    if (input->target.command == "@item") return input->target.index;
    if (const size_t at = item_keys.find(input->key);
        input->key.size() == 1 && at < menu.items.size())
      return at;
    const int step = input->key == "tab" ? 1 : scrolling_of(input->key, 1);
    chosen = static_cast<size_t>((static_cast<int>(chosen) + step + count) % count);
  }
  return std::nullopt;
}

std::optional<std::string> answer(Stage& stage, const Question& question) {
  LineEditor editor;
  const auto paint = [&](Canvas& canvas) {
    const Area room = stage.backdrop(canvas);
    const int width = std::min(56, reading_width(room));
    const Lines note = note_lines(question.note, width);
    const auto rows = static_cast<int>(note.size());
    Area content = paint_box(canvas, room, {width, rows + 3}, question.text);
    paint_footer(canvas, content, "Enter answers · Esc goes back");
    content = content.inset(0, 1);
    const Area field = content.cut_bottom(1);
    canvas.write_lines(content, note);
    canvas.fill(field, theme::text.on(theme::trough));
    if (editor.text().empty()) canvas.write(field.inset(1, 0), question.suggestion, theme::quiet);
    editor.paint(canvas, field.inset(1, 0), question.secret);
  };
  while (const auto input = stage.next(paint)) {
    if (input->key == "escape") break;
    if (input->key == "enter") return editor.text().empty() ? question.suggestion : editor.text();
    editor.handle(*input);
  }
  return std::nullopt;
}

void read_page(Stage& stage, std::string_view title, const std::function<Lines(int)>& lines,
               bool from_the_end) {
  constexpr int far = 1'000'000;
  int scroll = from_the_end ? far : 0;
  int page = 1;
  bool at_the_end = false;
  const auto paint = [&](Canvas& canvas) {
    stage.backdrop(canvas);
    const int width = reading_width(canvas.area());
    const Lines all = lines(width);
    const auto rows = static_cast<int>(all.size());
    const Area content = paint_box(canvas, canvas.area(), {width, rows}, title);
    paint_scrolling(canvas, content, all, scroll);
    paint_footer(canvas, content,
                 rows > content.height ? "Arrows scroll · Esc closes" : "Esc closes");
    page = content.height - 1;
    at_the_end = scroll + content.height >= rows;
  };
  while (const auto input = stage.next(paint)) {
    const std::string& key = input->key;
    if (dismisses(*input) || key == "enter" || key == "click" || (key == "space" && at_the_end))
      return;
    scroll = key == "home" ? 0 : key == "end" ? far : scroll + scrolling_of(key, page);
  }
}

}  // namespace labyrinth::terminal
