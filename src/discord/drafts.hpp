#pragma once

#include "engine/lru_map.hpp"

namespace labyrinth::discord {

/// What each user last typed into each verb's modal. Discord forgets it, and a script with one
/// fault should not have to be written again. The oldest go first, and all at a restart.
class Drafts {
 public:
  void keep(std::string_view user, std::string_view verb, std::string_view text) {
    constexpr size_t most_bytes = 16 << 20;
    constexpr size_t overhead = 200;
    drafts_.erase({user, verb});
    drafts_.set_cost(drafts_.add({user, verb}, {std::string(text)}), text.size() + overhead);
    drafts_.trim(most_bytes, [](const Draft& /*draft*/) { return true; });
  }

  std::string last(std::string_view user, std::string_view verb) {
    const Draft* draft = drafts_.find({user, verb});
    return draft ? draft->text : "";
  }

 private:
  struct Draft {
    std::string text;
    size_t cost = 0;
  };

  LruMap<Draft> drafts_;
};

}  // namespace labyrinth::discord
