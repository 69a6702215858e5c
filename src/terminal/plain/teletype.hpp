#pragma once

#include <functional>

#include "terminal/client/game.hpp"

namespace labyrinth::terminal {

/// Lines in and lines out, on the standard streams.
class Teletype {
 public:
  /// All output goes through this, on one line and without control codes.
  void say(std::string_view text);
  void say(const Entry& entry);

  /// Nothing at the end of input, or once the client is asked to stop. Meanwhile `game` is kept
  /// going, and `on_news` is called when it changes; by returning false it ends the wait.
  std::optional<std::string> read(std::string_view prompt, Game* game = nullptr,
                                  const std::function<bool()>& on_news = {});
  std::optional<std::string> read_secret(std::string_view prompt);

 private:
  void write(std::string_view bytes);
  void fill();

  std::string unread_;
  bool ended_ = false;
  bool at_prompt_ = false;
};

}  // namespace labyrinth::terminal
