#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "ink/runtime/datum.hpp"
#include "ink/runtime/list_table.hpp"
#include "ink/runtime/story.hpp"
#include "ink/runtime/tree.hpp"

namespace labyrinth::ink {

/// The number of an object in the story's canonical order. Saved states hold positions, so this
/// order can never change: a block is a container and all its content, depth first, then one
/// position for the block's end. The root is the first block. Containers that are only named
/// follow as blocks of their own, in the order that their parents come, then that of their keys.
using Position = uint32_t;

inline constexpr uint32_t none = UINT32_MAX;

/// The container that gives the globals their first values.
inline constexpr std::string_view declarations_name = "global decl";

/// What a name means, which is settled when the story is linked.
enum class Storage : uint8_t { temporary, global, list_item };

/// The object at one position, with every name and path resolved.
struct Instruction {
  Kind kind = Kind::no_op;
  uint8_t flags = 0;
  Storage storage = Storage::temporary;
  bool counts = false;    ///< Of a direct divert: whether it enters any counted container.
  uint32_t scope = none;  ///< The container that holds it.
  uint32_t operand = 0;  ///< A number, position, scope, variable, literal, external or text offset.
  uint32_t size = 0;     ///< Of text, or of an external's arguments.

  TextRef text() const { return {operand, size}; }
};

/// A container.
struct Scope {
  Position position = 0;
  uint32_t parent = none;
  uint32_t depth = 0;
  uint32_t visit_counter = none;
  uint32_t turn_counter = none;
  uint32_t path_sum = 0;  ///< Of the UTF-16 units of its path, which seeds its shuffles.
  bool start_only = false;
  bool skips_entry =
      false;  ///< A divert to it lands on its first content: it is named and has any.

  bool is_counted() const { return visit_counter != none || turn_counter != none; }
};

/// Names in order of first mention.
struct NameTable {
  uint32_t intern(std::string_view name) {
    const auto [entry, added] = ids.try_emplace(name, static_cast<uint32_t>(names.size()));
    if (added) names.push_back(name);
    return entry->second;
  }

  std::optional<uint32_t> find(std::string_view name) const {
    const auto found = ids.find(name);
    return found == ids.end() ? std::nullopt : std::optional(found->second);
  }

  std::vector<std::string_view> names;
  std::unordered_map<std::string_view, uint32_t> ids;
};

/// The inside of a Story. Its names are views into its own tree, so it stays where it was made.
struct Program {
  struct Origin {
    NodeId node = no_node;
    uint32_t index = 0;  ///< In its container's content.
  };

  struct Literal {
    Type type = Type::list;
    std::vector<uint32_t> ids;
  };

  explicit Program(Tree source) : tree(std::move(source)), lists(tree.lists) {}
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;

  /// At the end of a block, its container.
  const Node& node(Position position) const { return tree[origins[position].node]; }

  /// Where execution goes on after a divert to `target`.
  Position landing(Position target) const {
    const Instruction& there = code[target];
    return there.kind == Kind::container && scopes[there.operand].skips_entry ? target + 1 : target;
  }

  /// Calls `visit` with each counted container that a jump enters, and returns how many containers
  /// it looked at. `from` is a scope, or none.
  template <class Visit>
  uint32_t for_each_entered(uint32_t from, Position to, Visit visit) const {
    uint32_t looked_at = 0;
    bool at_start = true;
    for (uint32_t id = code[to].scope; id != none; id = scopes[id].parent, ++looked_at) {
      const Scope& scope = scopes[id];
      for (; from != none && scopes[from].depth > scope.depth; ++looked_at) {
        from = scopes[from].parent;
      }
      if (from == id && !scope.start_only) break;
      at_start = at_start && to == scope.position + 1;
      if (scope.is_counted() && (at_start || !scope.start_only)) visit(scope);
      to = scope.position;
    }
    return looked_at;
  }

  /// The standard path, without its first `skipped` parts.
  std::string path(Position position, uint32_t skipped = 0) const;

  std::optional<Position> find_knot(std::string_view path) const;

  /// An error at the nearest known source line, or else one that names the knot.
  Diagnostic diagnose(Position position, std::string message) const;

  Tree tree;
  ListTable lists;
  std::vector<Instruction> code;
  std::vector<Origin> origins;
  std::vector<Scope> scopes;
  std::vector<Literal> literals;
  std::vector<Position> visit_counters;  ///< The container of each.
  std::vector<Position> turn_counters;
  NameTable globals;
  NameTable temporaries;
  std::vector<Position> temporary_mentions;  ///< The first of each name.
  std::unordered_map<std::string_view, Position> knots;
  std::vector<External> externals;
  std::vector<Position> fallbacks;  ///< Of each external, or none.
  std::vector<Datum> first_globals;
  Heap first_heap;
  uint32_t fingerprint = 0;
};

}  // namespace labyrinth::ink
