#include "cards/script.hpp"

#include "base/text.hpp"

namespace labyrinth {

Result<Script> Script::parse(std::string_view text) {
  Script script;
  if (!trim(text).empty()) script.source_ = text;
  return script;
}

}  // namespace labyrinth
