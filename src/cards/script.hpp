#pragma once

#include <memory>
#include <string>

#include "base/result.hpp"

namespace labyrinth {

namespace ink {
class Story;
}

/// Ink on a card. Reading keeps only the text; the card's `prepare` compiles it.
class Script {
 public:
  static Result<Script> parse(std::string_view text);

  const std::string& source() const { return source_; }

  /// Whether the card has this script.
  explicit operator bool() const { return story || !source_.empty(); }

  std::shared_ptr<const ink::Story> story;
  std::string hash;  ///< Of ink::to_pinned(*story), in hex.

 private:
  std::string source_;
};

}  // namespace labyrinth
