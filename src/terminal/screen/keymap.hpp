#pragma once

#include <string>
#include <vector>

#include "base/result.hpp"

namespace labyrinth::terminal {

/// What each key does: a line for the game, or one of the client's own commands, such as `@pack`.
class Keymap {
 public:
  struct Meaning {
    std::string_view command;
    std::string_view keys;  ///< By default, with spaces between.
    std::string_view help;  ///< Empty for those that the help page draws.
  };
  static const std::vector<Meaning>& meanings();

  Keymap();

  /// The defaults, changed by a file of `KEY = "COMMAND"`. With no `file` it is the user's own, if
  /// there is one. An error names the file and line.
  static Result<Keymap> load(const std::string& file);

  /// Empty if it does nothing.
  std::string command_of(std::string_view key) const;
  std::vector<std::string> keys_for(std::string_view command) const;

  /// The key and command of each.
  const std::vector<std::pair<std::string, std::string>>& bindings() const { return bindings_; }

 private:
  Result<> bind(const std::string& key, const std::string& command);

  std::vector<std::pair<std::string, std::string>> bindings_;
};

}  // namespace labyrinth::terminal
