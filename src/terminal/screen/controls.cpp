#include "terminal/screen/controls.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "terminal/paint/prose.hpp"
#include "terminal/paint/route.hpp"
#include "terminal/screen/chart_page.hpp"
#include "terminal/screen/command_line.hpp"
#include "terminal/screen/dialogs.hpp"
#include "terminal/screen/help_page.hpp"
#include "terminal/screen/look_cursor.hpp"
#include "terminal/screen/menus.hpp"

namespace labyrinth::terminal {

Controls::Controls(Stage& stage, Game& game, const Keymap& keymap,
                   std::vector<std::string>& history)
    : stage_(stage),
      game_(game),
      keymap_(keymap),
      history_(history),
      hud_(game, keymap),
      outer_backdrop_(std::move(stage.backdrop)) {
  stage_.game = &game_;
  stage_.backdrop = [this](Canvas& canvas) {
    hud_.paint_backdrop(canvas);
    return canvas.area();
  };
}

Controls::~Controls() {
  stage_.game = nullptr;
  stage_.backdrop = std::move(outer_backdrop_);
}

Parting Controls::run() {
  while (!parting_) {
    const auto input = stage_.next([this](Canvas& canvas) { hud_.paint(canvas); });
    if (!input) return Parting::to_menu;
    if (game_.view().climb) dreamt_ = game_.view().climb->dream;
    game_.hint.clear();
    handle(*input);
  }
  return *parting_;
}

void Controls::handle(const Input& input) {
  if (handle_reading(input)) return;
  if (input.key == "paste") return type(input.text);
  if (input.key == "click") return click(input);
  if (input.key == "wheel-up") return show_story();
  if (input.key == "right-click" && hud_.camera().area.holds(input.at))
    return look(hud_.camera().cell_at(input.at));
  if (const auto command = keymap_.command_of(input.key); !command.empty()) return obey(command);
  if (const auto help = keymap_.keys_for("@help"); !help.empty() && !input.text.empty())
    game_.hint = fmt::format("{} does nothing. {} lists the keys.", input.text, help.front());
}

bool Controls::handle_reading(const Input& input) {
  const int one = scrolling_of(input.key, 1);
  const int many = scrolling_of(input.key, hud_.sheet_page());
  const bool is_arrow =
      one != 0 && direction_in(keymap_.command_of(input.key), "step ") && (one == many);
  if (game_.is_prompted() && is_arrow) {
    const auto count = static_cast<int>(game_.actions().size());
    hud_.chosen = static_cast<size_t>((static_cast<int>(hud_.chosen) + one + count) % count);
    return true;
  }
  if (hud_.scroll_sheet(many)) return true;
  const bool outside = input.key == "click" && input.target.command.empty() && !game_.is_prompted();
  if (!hud_.shows_sheet() || (keymap_.command_of(input.key) != "@menu" && !outside)) return false;
  hud_.put_sheet_away();
  return true;
}

void Controls::click(const Input& input) {
  const auto& [command, number] = input.target;
  const auto index = static_cast<size_t>(number);
  if (command == "@cell") return reach(hud_.camera().cell_at(input.at));
  if (command == "@action") return take_action(index);
  if (command == "@sighting") {
    if (const auto all = sightings_in(game_.view()); index < all.size()) look(all[index].at);
  } else if (!command.empty()) {
    obey(command);
  }
}

void Controls::obey(const std::string& command) {
  const WorldView& view = game_.view();
  if (direction_in(command, "step ")) return game_.move(command);
  if (!command.starts_with('@')) return game_.act({capitalize(command), command});
  if (const auto way = direction_in(command, "@run ")) return game_.move(line_to_run(view, *way));
  if (command.size() == 2) return take_number(command[1] - '0');
  if (command == "@first") return take_action(hud_.chosen);
  if (command == "@actions") return list_actions();
  if (command == "@pack") return act(pick_from_pack(stage_, view));
  if (command == "@specials") return act(pick_special(stage_, view));
  if (command == "@look") return look(std::nullopt);
  if (command == "@command") return type("");
  if (command == "@say") return type("say ");
  if (command == "@map") return show_map();
  if (command == "@story") return show_story();
  if (command == "@restart") return restart();
  if (command == "@picture") return game_.keep_picture();
  if (command == "@menu") return open_menu();
  if (command == "@help")
    return read_page(stage_, "Keys", [this](int width) { return help_lines(keymap_, width); });
  if (command == "@zoom") hud_.cell_width = 3 - hud_.cell_width;
  if (command == "@quit") parting_ = Parting::for_good;
}

void Controls::act(const std::optional<Action>& action) {
  if (action) game_.act(*action);
}

void Controls::take_action(size_t index) {
  if (index < game_.actions().size()) act(game_.actions()[index]);
}

void Controls::take_number(int number) {
  if (game_.view().climb && !game_.is_prompted() && !hud_.shows_sheet())
    return game_.move(fmt::format("shift {}", number));
  take_action(static_cast<size_t>(number - 1));
}

void Controls::reach(Point cell) {
  game_.move(line_to_reach(game_.view(), cell));
}

void Controls::look(std::optional<Point> start) {
  if (const auto cell = look_about(stage_, game_, hud_, keymap_, start)) reach(*cell);
}

void Controls::type(std::string_view start) {
  const auto scenery = [this](Canvas& canvas) { hud_.paint(canvas); };
  const auto line = type_command(stage_, game_, scenery, history_, start);
  if (!line) return;
  std::erase(history_, *line);
  history_.push_back(*line);
  if (*line == "quit") return obey("@quit");
  game_.act({line->starts_with("say ") ? "" : *line, *line});
}

/// With those that the reply held back behind "More…", if they come in time.
void Controls::list_actions() {
  const auto is_more = [](const Action& each) { return each.line == "options"; };
  const auto all = std::make_shared<std::vector<Action>>(game_.actions());
  if (std::ranges::any_of(*all, is_more)) {
    game_.ask("options", [all, is_more](const Reply& reply) {
      std::erase_if(*all, is_more);
      for (const Action& each : reply.actions) {
        if (std::ranges::find(*all, each.line, &Action::line) == all->end()) all->push_back(each);
      }
    });
    game_.settle(std::chrono::seconds(2));
  }
  act(pick_action(stage_, "What next", *all));
}

void Controls::show_map() {
  if (!game_.view().climb) {
    const auto chart = std::make_shared<WorldChart>();
    game_.ask("map",
              [chart](const Reply& reply) { *chart = read_as<WorldChart>(reply.data["map"]); });
    game_.settle(std::chrono::seconds(2));
    return chart->venues.empty() ? obey("map") : act(pick_destination(stage_, keymap_, *chart));
  }
  read_page(stage_, "The route", [climb = *game_.view().climb](int) { return route_lines(climb); });
}

void Controls::show_story() {
  const auto lines = [story = game_.story()](int width) {
    return story_lines(story, 0, width, std::numeric_limits<int>::max(), Spacing::airy);
  };
  read_page(stage_, "The story so far", lines, true);
}

void Controls::restart() {
  const bool climbing = game_.view().climb.has_value();
  const Menu question{"Start again?", "", {{"No, climb on"}, {"Yes, give up this climb"}}};
  if (climbing && choose_from(stage_, question) != 1) return;
  if (climbing && dreamt_) game_.act({.line = "wake"});
  game_.act({.line = dreamt_ ? "dream" : climbing ? "climb anew" : "climb"});
}

void Controls::open_menu() {
  const auto picked = pick_action(stage_, "Every turn is saved",
                                  {{"Play on", ""},
                                   {"Keys", "@help"},
                                   {"All commands", "help"},
                                   {"The main menu", "@menu"},
                                   {"Quit", "@quit"}});
  if (!picked || picked->line.empty()) return;
  if (picked->line != "@menu") return obey(picked->line);
  parting_ = Parting::to_menu;
}

}  // namespace labyrinth::terminal
