#include "terminal/screen/hud.hpp"

#include <algorithm>

#include "terminal/paint/ornaments.hpp"
#include "terminal/paint/prose.hpp"
#include "terminal/paint/sidebar.hpp"

namespace labyrinth::terminal {
namespace {

constexpr Duration flash_time = std::chrono::milliseconds(140);

void paint_heading(Canvas& canvas, Area row, const WorldView& view) {
  const auto& climb = view.climb;
  const Color color = climb ? legible(tint_of(view).value_or(theme::gold)) : theme::gold;
  canvas.write(row, repeat("─", row.width), climb ? theme::rule.in(color) : theme::rule);
  row = row.inset(1, 0);
  if (climb) {
    const std::string where = fmt::format(" {} {}/{} · Turn {} ", climb->dream ? "Dream" : "Depth",
                                          climb->depth, climb->depths, climb->turn);
    canvas.write(row.cut_right(width_of(where)), where, theme::text);
  }
  canvas.write(row, ' ' + fit(view.place.name, row.width - 3) + ' ', theme::heading.in(color));
}

/// Steps are silent, and should not dim the page that is being read.
uint64_t last_told(const Game& game) {
  return game.story().empty() ? 0 : game.story().back().turn;
}

void paint_tail(Canvas& canvas, Area area, const Lines& lines) {
  const auto shown = std::min(lines.size(), static_cast<size_t>(std::max(area.height, 0)));
  canvas.write_lines(area, std::span(lines).last(shown));
}

}  // namespace

void Hud::follow_turn() {
  if (std::exchange(turn_, game_.turn()) != game_.turn()) {
    turn_began_ = std::chrono::steady_clock::now();
    traces_ = traces_in(game_.reply());
    put_away_ = false;
    sheet_scroll_ = 0;
    chosen = 0;
  }
  if (chosen >= game_.actions().size()) chosen = 0;
  if (std::chrono::steady_clock::now() - turn_began_ >= flash_time) traces_ = {traces_.trail};
}

void Hud::paint(Canvas& canvas) {
  const bool all_shown = paint_panels(canvas);
  const bool climb_ended = game_.reply().data.find("record") != nullptr;
  shows_sheet_ = (!all_shown || climb_ended) && !put_away_ && !looking;
  if (shows_sheet_) paint_sheet(canvas);
  paint_key_hints(canvas, canvas.area().row(canvas.area().height - 1));
  if (!traces_.struck.empty() || !traces_.healed.empty()) canvas.lasts = flash_time;
}

void Hud::paint_backdrop(Canvas& canvas) {
  paint_panels(canvas);
  canvas.fade();
}

bool Hud::paint_panels(Canvas& canvas) {
  follow_turn();
  const WorldView& view = game_.view();
  Area rest = canvas.area();
  const int width = rest.width;
  const bool is_tall = rest.height >= 32;
  rest.cut_bottom(1);

  // In a climb the map matters most, and elsewhere the words do.
  const bool has_book = !view.climb && width >= 120;
  const Area book = rest.cut_right(has_book ? std::min(width * 3 / 8, 72) : 0);
  Area log = rest.cut_bottom(view.climb || has_book ? 0 : rows_for_log(rest));
  Area side = rest.cut_left(width >= 120 ? 29 : 23);
  side.cut_left(1);
  rest.cut_left(1);
  Area kit = rest.cut_right(view.climb && width >= 140 ? 28 : 0);
  kit = kit.inset(1, 0);
  if (view.climb) log = rest.cut_bottom(is_tall ? std::min(rest.height / 4, 12) : 5);

  paint_heading(canvas, rest.cut_top(1), view);
  paint_world(canvas, rest);
  paint_vitals(canvas, side, view, game_.me().name);
  if (view.climb) paint_watch(canvas, side, *view.climb);
  paint_sightings(canvas, side, view, looking ? std::optional(looking->at) : std::nullopt);
  // There may be room for only one of these, and in a fight it is the specials that count.
  const bool in_company = !view.creatures.empty();
  if (in_company) paint_specials(canvas, side, view);
  paint_kit(canvas, kit.width > 0 ? kit : side, view);
  if (!in_company) paint_specials(canvas, side, view);
  paint_legend(canvas, side, view);
  if (has_book) return paint_book(canvas, book);

  if (!view.climb) return paint_log(canvas, log, log.height);

  // Here the map keeps still. The log grows over it, but stops short of the cell that matters.
  const int focus = camera_.area_of(looking ? looking->at : view.here.point()).y;
  return paint_log(canvas, log, std::max(log.height, log.bottom() - focus - (looking ? 2 : 4)));
}

int Hud::rows_for_log(Area room) const {
  constexpr int rule_and_actions = 3;
  constexpr int least_for_map = 10;
  const int usual = std::max(9, room.height * 2 / 5);
  const auto lines =
      story_lines(latest_entries(game_), turn_, room.width - 2, room.height, Spacing::run_on);
  const int wanted = static_cast<int>(lines.size()) + rule_and_actions;
  return wanted > room.height - least_for_map || game_.is_prompted() ? usual
                                                                     : std::max(usual, wanted);
}

void Hud::paint_world(Canvas& canvas, Area area) {
  const WorldView& view = game_.view();
  const Point here = view.here.point();
  camera_ = frame(view, area, here, cell_width);
  if (looking && camera_.area_of(looking->at).width == 0)
    camera_ = frame(view, area, looking->at, cell_width);
  paint_map(canvas, camera_, view, traces_);
  canvas.add_target(area, {"@cell"});
  const Area focus = camera_.area_of(looking ? looking->at : here);
  canvas.cursor = {focus.x, focus.y};
  if (looking) canvas.mark(focus, {0x875fd7});
}

bool Hud::paint_log(Canvas& canvas, Area area, int most_rows) {
  const bool climbing = game_.view().climb.has_value();
  const int action_rows = looking ? 0 : !climbing ? 2 : area.height > 5 ? 1 : 0;
  const int width = area.width - 2;
  const auto latest = latest_entries(game_);
  const bool is_page =
      std::ranges::any_of(latest, [](const Entry& each) { return !each.fields.empty(); });
  const int room = area.height - 1 - action_rows;
  const bool is_crowded =
      std::ssize(story_lines(latest, turn_, width, room + 1, Spacing::close)) > room;
  const Spacing spacing = climbing || is_crowded ? Spacing::run_on : Spacing::close;
  const Lines fresh = looking ? lines_of(looking->found, width, Spacing::close)
                              : story_lines(latest, turn_, width, most_rows, spacing);

  const int wanted = static_cast<int>(fresh.size()) + 1 + action_rows;
  const int growth = std::max(0, std::min(wanted, most_rows) - area.height);
  area = {area.x, area.y - growth, area.width, area.height + growth};
  canvas.fill(area);
  const auto story_keys = keymap_.keys_for("@story");
  const bool is_cut = climbing && !looking && wanted > most_rows && !story_keys.empty();
  paint_rule(canvas, area.cut_top(1),
             is_cut ? fmt::format("{} shows how this began", story_keys.front()) : "");
  area = area.inset(1, 0);
  paint_action_strip(canvas, area.cut_bottom(action_rows), game_.actions(),
                     !climbing || game_.is_prompted());
  canvas.add_target(area, {"@story"});
  if (looking) {
    canvas.write_lines(area, fresh);
  } else {
    paint_tail(canvas, area,
               story_lines(game_.story(), climbing ? turn_ : last_told(game_), width, area.height,
                           spacing));
  }
  // Neither a long fight nor others' talk should hide the map.
  const bool is_own = !latest.empty() && latest.front().kind == Entry::Kind::passage &&
                      latest.back().kind == Entry::Kind::passage;
  return !game_.is_prompted() && (wanted <= most_rows || !is_own || (climbing && !is_page));
}

bool Hud::paint_book(Canvas& canvas, Area area) {
  area.cut_left(1);
  canvas.fill(area, theme::text.on({0x121212}));
  area = area.inset(2, 1);
  if (looking) {
    canvas.write_lines(area, lines_of(looking->found, area.width, Spacing::airy));
    return true;
  }
  const auto& actions = game_.actions();
  const int rows = std::min(rows_for_actions(actions, area.width), area.height / 3);
  paint_action_list(canvas, area.cut_bottom(rows), actions, chosen);
  paint_rule(canvas, area.cut_bottom(2).row(1), game_.is_prompted() ? "Choose" : "What next");
  canvas.add_target(area, {"@story"});

  paint_tail(canvas, area,
             story_lines(game_.story(), last_told(game_), area.width, area.height, Spacing::airy));
  const auto latest = latest_entries(game_);
  return latest.empty() ||
         std::ssize(lines_of(latest.front(), area.width, Spacing::airy)) <= area.height;
}

}  // namespace labyrinth::terminal
