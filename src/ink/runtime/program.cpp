#include "ink/runtime/program.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"

namespace labyrinth::ink {

std::string Program::path(Position position, uint32_t skipped) const {
  std::vector<std::string> parts;
  for (uint32_t id = code[position].scope; id != none && scopes[id].depth >= skipped;
       id = scopes[id].parent) {
    const bool named = code[position].kind == Kind::container && node(position).text.size > 0;
    parts.push_back(named ? std::string(tree.text(node(position).text))
                          : std::to_string(origins[position].index));
    position = scopes[id].position;
  }
  std::ranges::reverse(parts);
  return join(parts, ".");
}

std::optional<Position> Program::find_knot(std::string_view path) const {
  const auto dot = path.find('.');
  const auto knot = knots.find(path.substr(0, dot));
  if (knot == knots.end() || knot->first == declarations_name) return std::nullopt;
  if (dot == std::string_view::npos) return knot->second;
  const auto stitch = path.substr(dot + 1);
  if (stitch.empty()) return std::nullopt;
  for (const Scope& scope : scopes) {
    if (scope.parent == code[knot->second].operand &&
        tree.text(node(scope.position).text) == stitch) {
      return scope.position;
    }
  }
  return std::nullopt;
}

Diagnostic Program::diagnose(Position position, std::string message) const {
  // Where content runs out, the last line that ran says more than the block's first.
  if (code[position].kind == Kind::block_end) --position;
  for (Position at = position; at != none && code[at].kind != Kind::block_end; --at) {
    const Location where = node(at).where;
    if (where.line == 0) continue;
    return {.file = where.file < tree.files.size() ? tree.files[where.file] : "",
            .line = static_cast<int>(where.line),
            .message = std::move(message)};
  }
  if (position > 0) message += fmt::format(" (At {}.)", shorten(path(position), 100));
  return {.message = std::move(message)};
}

}  // namespace labyrinth::ink
