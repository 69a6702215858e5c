#pragma once

#include "terminal/client/front.hpp"
#include "terminal/screen/hud.hpp"
#include "terminal/screen/stage.hpp"

namespace labyrinth::terminal {

/// Turns keys and clicks into commands, for as long as one game is played.
class Controls {
 public:
  Controls(Stage& stage, Game& game, const Keymap& keymap, std::vector<std::string>& history);
  Controls(const Controls&) = delete;
  ~Controls();

  Parting run();

 private:
  void handle(const Input& input);
  /// Says whether the key was for the open sheet or choice.
  bool handle_reading(const Input& input);
  void click(const Input& input);
  void obey(const std::string& command);

  void act(const std::optional<Action>& action);
  void take_action(size_t index);
  void take_number(int number);
  void reach(Point cell);
  void look(std::optional<Point> start);
  void type(std::string_view start);
  void list_actions();
  void show_map();
  void show_story();
  void restart();
  void open_menu();

  Stage& stage_;
  Game& game_;
  const Keymap& keymap_;
  std::vector<std::string>& history_;
  Hud hud_;
  std::function<Area(Canvas&)> outer_backdrop_;
  std::optional<Parting> parting_;
  bool dreamt_ = false;  ///< Whether the latest climb was a dream.
};

}  // namespace labyrinth::terminal
