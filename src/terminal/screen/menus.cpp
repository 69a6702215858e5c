#include "terminal/screen/menus.hpp"

#include "base/text.hpp"
#include "terminal/client/kit.hpp"
#include "terminal/screen/dialogs.hpp"

// What is offered is copied first, since the view may change while a menu is open.
namespace labyrinth::terminal {

std::optional<Action> pick_action(Stage& stage, const std::string& title,
                                  std::vector<Action> actions, const std::string& note) {
  Menu menu{title, note};
  for (const auto& each : actions) menu.items.push_back({each.label});
  const auto index = choose_from(stage, menu);
  return index ? std::optional(std::move(actions[*index])) : std::nullopt;
}

std::optional<Action> pick_from_pack(Stage& stage, const WorldView& view) {
  Menu menu{view.climb && !view.climb->slots.empty() ? "Slots and pack" : "What you carry"};
  std::vector<CarriedProp> props;
  for (const auto& place : kit_in(view)) {
    props.push_back(place.prop ? *place.prop : CarriedProp{});
    menu.items.push_back({kit_label(place), props.back().description});
  }
  if (props.empty()) return Action{.line = "props"};
  while (const auto index = choose_from(stage, menu)) {
    const CarriedProp& prop = props[*index];
    if (auto picked = pick_action(stage, capitalize(prop.name), prop.actions, prop.description))
      return picked;
  }
  return std::nullopt;
}

std::optional<Action> pick_special(Stage& stage, const WorldView& view) {
  if (!view.vigor || view.vigor->moves.empty()) return Action{.line = "special"};
  const auto moves = view.vigor->moves;
  Menu menu{"Specials"};
  for (const auto& move : moves) {
    const std::string state = move.wait > 0 ? fmt::format(" (ready in {})", move.wait)
                              : move.ready  ? ""
                                            : " (not ready)";
    menu.items.push_back({capitalize(move.name) + state, move.text});
  }
  const auto index = choose_from(stage, menu);
  return index ? std::optional(Action{moves[*index].name, moves[*index].line}) : std::nullopt;
}

}  // namespace labyrinth::terminal
