#pragma once

#include "terminal/client/game.hpp"

namespace labyrinth::terminal {

struct MenuItem {
  std::string label;
  std::string detail;
};

struct Menu {
  std::string title;
  std::string note;  ///< Such as why the last attempt failed.
  std::vector<MenuItem> items;
};

struct Question {
  std::string text;
  std::string note;
  std::string suggestion;  ///< What an empty answer means.
  bool secret = false;
};

enum class Parting { to_menu, for_good };

/// How the game is shown: on the full screen, or as plain text. Each call lasts until the player
/// has answered or the client is asked to stop. No answer means that they went back.
class Front {
 public:
  virtual ~Front() = default;

  virtual std::optional<size_t> choose(const Menu& menu) = 0;
  virtual std::optional<std::string> ask(const Question& question) = 0;
  virtual void show(const std::vector<Entry>& entries) = 0;
  /// What the player is waiting for. It returns at once.
  virtual void announce(const std::string& text) = 0;
  virtual void show_help() = 0;
  /// Typed commands are added to `history`.
  virtual Parting play(Game& game, std::vector<std::string>& history) = 0;
};

}  // namespace labyrinth::terminal
