#pragma once

#include <optional>
#include <string>

#include "engine/news.hpp"

namespace labyrinth {

/// Turns successive views into the stream's numbered messages, remembering what the client holds.
class ViewFeed {
 public:
  std::string snapshot(Value parts);

  /// Nothing if no part has changed. A view of the surroundings leaves other parts as they were.
  std::optional<std::string> delta(Value parts, ViewScope scope);

 private:
  Value merge_surroundings(Value parts);

  Value held_ = Value::Object{};
  uint64_t seq_ = 0;
};

}  // namespace labyrinth
