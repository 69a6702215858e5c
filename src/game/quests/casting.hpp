#pragma once

#include "game/scenes/telling.hpp"

namespace labyrinth::searching {

struct Task;

/// The words that fill an errand's blanks: `{giver}` in its card, and `VAR giver` in its story.
class Casting {
 public:
  Casting(Transaction& tx, const Task& task);

  std::string fill(std::string text) const;
  InkVariables variables() const;

 private:
  std::map<std::string, std::string> words_;
};

/// Fails on a blank that nothing fills.
Result<> check_template(std::string_view text);

}  // namespace labyrinth::searching
