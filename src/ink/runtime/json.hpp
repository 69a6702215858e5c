#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "ink/runtime/story.hpp"

namespace labyrinth::ink {

inline constexpr size_t max_json_bytes = size_t{32} << 20;
inline constexpr size_t max_json_depth = 1024;

/// Reads Ink's standard JSON (inkVersion 18 to 21), or what to_pinned wrote.
Result<std::shared_ptr<const Story>> load_json(std::string_view json);

/// Standard JSON of inkVersion 21, which Inky and inkjs play.
std::string to_json(const Story& story);

/// The same, with one more key that holds source lines. States saved from `story` load on the
/// story read back from this text, in this release and all later ones.
std::string to_pinned(const Story& story);

}  // namespace labyrinth::ink
