#pragma once

#include <string>
#include <vector>

// JSON merge patches (RFC 7386) between objects as `to_json` writes them, with no null member. They
// are compared as text, which is several times quicker than comparing trees.
namespace labyrinth {

/// An object's text, which must outlive it, and where its members lie once that is known.
struct WrittenObject {
  struct Member {
    std::string_view text;
    size_t key_hash = 0;
  };

  std::string_view text;
  std::vector<Member> members;
};

/// The patch that turns `held` into `after`, which it then is; `{}` if they are the same. Members
/// that have not changed since the last call are not read through again.
std::string patch_to(WrittenObject& held, std::string_view after);

inline std::string merge_patch(std::string_view before, std::string_view after) {
  WrittenObject held{before};
  return patch_to(held, after);
}

}  // namespace labyrinth
