#pragma once

#include <optional>
#include <string>

#include "base/merge_patch.hpp"
#include "engine/view.hpp"

namespace labyrinth {

/// Turns successive views into the stream's numbered messages, remembering what the client holds.
class ViewFeed {
 public:
  std::string snapshot(const ViewParts& parts);

  /// Nothing if no part has changed. A view of the surroundings leaves other parts as they were.
  std::optional<std::string> delta(const ViewParts& parts, ViewScope scope);

 private:
  struct Held {
    std::string name;
    SharedJson json;
    WrittenObject object{*json};
  };

  std::vector<Held> held_;
  uint64_t seq_ = 0;
};

}  // namespace labyrinth
