#include <algorithm>

#include "base/lists.hpp"
#include "terminal/paint/ornaments.hpp"
#include "terminal/paint/prose.hpp"
#include "terminal/screen/hud.hpp"

namespace labyrinth::terminal {
namespace {

/// The latest entries, and the open prompt's passage if they do not hold it.
std::vector<Entry> sheet_entries(const Game& game) {
  const auto latest = latest_entries(game);
  std::vector<Entry> entries(latest.begin(), latest.end());
  const OpenPassage* prompt = game.view().prompt();
  if (prompt && !prompt->text.empty() && std::ranges::none_of(entries, [&](const Entry& each) {
        return contains(each.text, prompt->text.back());
      }))
    entries.push_back({.text = prompt->text});
  for (auto& entry : entries) entry.cause.clear();
  return entries;
}

}  // namespace

bool Hud::scroll_sheet(int lines) {
  if (!shows_sheet_ || !sheet_overflows_ || lines == 0) return false;
  sheet_scroll_ += lines;
  return true;
}

void Hud::paint_sheet(Canvas& canvas) {
  canvas.fade();
  Area room = canvas.area();
  room.cut_bottom(1);
  const int width = std::min(reading_width(room), 72);

  auto entries = sheet_entries(game_);
  const OpenPassage* prompt = game_.view().prompt();
  std::string title = prompt ? prompt->name : "";
  if (!entries.empty() && (title.empty() || title == entries.front().title))
    title = std::exchange(entries.front().title, {});

  const auto& actions = game_.actions();
  const bool is_choice = game_.is_prompted();
  const int action_rows =
      is_choice ? std::min(rows_for_actions(actions, width), room.height / 2) : 1;
  const int text_room = room.height - 3 - action_rows;
  Lines text = story_lines(entries, 0, width, std::numeric_limits<int>::max(), Spacing::airy);
  if (std::ssize(text) > text_room) {
    Lines closer = story_lines(entries, 0, width, std::numeric_limits<int>::max(), Spacing::close);
    if (std::ssize(closer) <= text_room) text = std::move(closer);
  }

  const auto rows = static_cast<int>(text.size());
  Area content = paint_box(canvas, room, {width, rows + action_rows + 3}, title);
  sheet_overflows_ = rows > text_room;
  if (sheet_overflows_) paint_footer(canvas, content, "Space for more");
  if (rows + 2 <= text_room) content = content.inset(0, 1);
  const Area buttons = content.cut_bottom(action_rows);
  content.cut_bottom(1);
  sheet_rows_ = content.height;
  paint_scrolling(canvas, content, text, sheet_scroll_);
  if (is_choice) {
    paint_action_list(canvas, buttons, actions, chosen);
  } else {
    paint_action_strip(canvas, buttons, actions, true);
  }
}

void Hud::paint_key_hints(Canvas& canvas, Area row) {
  canvas.fill(row, theme::text.on(theme::panel));
  row = row.inset(1, 0);
  if (game_.outage() || !game_.hint.empty()) {
    const std::string text = game_.hint.empty() ? "Reconnecting…" : game_.hint;
    canvas.write(row, fit(text, row.width), theme::warning);
    return;
  }
  const auto button = [&](const std::string& key, const std::string& label, std::string command) {
    const Line line{{key, theme::key}, {' ' + label + "  ", theme::quiet}};
    if (width_of(line) > row.width) return;
    const Area face = row.cut_left(width_of(line));
    canvas.write(face, line);
    canvas.add_target(face, {std::move(command)});
  };
  if (looking) {
    button("Arrows", "move", "");
    button("Tab", "next thing", "");
    button("Enter", "go or strike", "");
    return button("Esc", "done", "");
  }
  const auto offer = [&](const std::string& command, const std::string& label) {
    if (const auto keys = keymap_.keys_for(command); !keys.empty())
      button(keys.front(), label, command);
  };
  const bool has_picture = game_.reply().picture.value_or("view") != "view";
  offer("@help", "help");
  if (shows_sheet_) {
    offer("@first", game_.is_prompted() || game_.actions().empty()
                        ? "choose"
                        : fit(game_.actions().front().label, 24));
    offer("@menu", "put this away");
    if (has_picture) offer("@picture", "picture");
    if (game_.reply().data.find("record")) offer("@restart", "climb again");
    return offer("@command", "command");
  }
  const WorldView& view = game_.view();
  if (view.climb && !game_.actions().empty())
    offer("@first", fit(game_.actions().front().label, 24));
  offer("explore", "explore");
  if (view.climb || !view.creatures.empty()) offer("fight", "fight");
  offer("@look", "look");
  offer("@pack", "props");
  offer("@actions", "more");
  if (has_picture) offer("@picture", "picture");
  offer("@command", "command");
  offer("@map", view.climb ? "route" : "map");
  offer(view.climb ? "@specials" : "@say", view.climb ? "special" : "talk");
  offer("@story", "story");
  offer("@menu", "menu");
}

}  // namespace labyrinth::terminal
