#pragma once

#include <cstdint>
#include <expected>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"

namespace labyrinth::ink {

class Story;

using NodeId = uint32_t;
inline constexpr NodeId no_node = UINT32_MAX;

/// Containers within containers.
inline constexpr uint32_t max_tree_depth = 500;

/// The objects of Ink's standard JSON. Each comment gives the spelling there, then the fields of
/// Node that matter. Saved states hash these numbers, so new kinds go at the end.
enum class Kind : uint8_t {
  container,  // [...]             text: name or empty; flags: container_flag
  text,       // "^abc" and "\n"   text
  glue,       // "<>"
  boolean,    // true              number: 0 or 1
  integer,    // 3                 number
  real,       // 3.5               number: std::bit_cast of the float
  list,       // {"list"}          number: from Tree::add_list
  nothing,    // "void"

  divert_value,      // {"^->"}    target
  variable_pointer,  // {"^var"}   text
  read_variable,     // {"VAR?"}   text: a temporary, a global, or a list item (`a` or `List.a`)
  read_count,        // {"CNT?"}   target
  assign_global,     // {"VAR="}   text; flags: assign_flag
  assign_temporary,  // {"temp="}  text; flags: assign_flag

  // These three go to `target`, or to the variable named by `text`; flags: divert_flag.
  divert,    // {"->"}
  call,      // {"f()"}
  tunnel,    // {"->t->"}
  external,  // {"x()"}            text: name; number: arguments. Its fallback is the knot so named.
  choice,    // {"*"}              target; flags: choice_flag
  old_tag,   // {"#"}              text. Only in stories compiled before Ink 1.1.

  begin_eval,       // "ev"
  output,           // "out"
  end_eval,         // "/ev"
  duplicate,        // "du"
  pop,              // "pop"
  return_function,  // "~ret"
  return_tunnel,    // "->->"
  begin_string,     // "str"
  end_string,       // "/str"
  no_op,            // "nop"
  choice_count,     // "choiceCnt"
  turns,            // "turn"
  turns_since,      // "turns"
  count_of,         // "readc"
  random,           // "rnd"
  seed_random,      // "srnd"
  visit_index,      // "visit"
  shuffle_index,    // "seq"
  thread,           // "thread"
  done,             // "done"
  end,              // "end"
  list_from_int,    // "listInt"
  list_range,       // "range"
  list_random,      // "lrnd"
  begin_tag,        // "#"
  end_tag,          // "/#"

  // Operators on two values.
  add,            // "+"
  subtract,       // "-"
  divide,         // "/"
  multiply,       // "*"
  modulo,         // "%"
  equal,          // "=="
  greater,        // ">"
  less,           // "<"
  greater_equal,  // ">="
  less_equal,     // "<="
  not_equal,      // "!="
  logical_and,    // "&&"
  logical_or,     // "||"
  min,            // "MIN"
  max,            // "MAX"
  pow,            // "POW"
  has,            // "?"
  has_not,        // "!?"
  intersect,      // "L^"

  // Operators on one value.
  negate,       // "_"
  logical_not,  // "!"
  floor,        // "FLOOR"
  ceiling,      // "CEILING"
  to_int,       // "INT"
  to_float,     // "FLOAT"
  list_min,     // "LIST_MIN"
  list_max,     // "LIST_MAX"
  list_all,     // "LIST_ALL"
  list_count,   // "LIST_COUNT"
  list_value,   // "LIST_VALUE"
  list_invert,  // "LIST_INVERT"

  block_end,  // Never in a tree: link() puts it where content runs out.
};

/// The standard "#f".
namespace container_flag {
inline constexpr uint8_t visits = 1, turns = 2, start_only = 4;
}

/// The standard "flg".
namespace choice_flag {
inline constexpr uint8_t condition = 1, start_text = 2, choice_only_text = 4, invisible = 8,
                         once_only = 16;
}

/// The standard "c" and "var".
namespace divert_flag {
inline constexpr uint8_t conditional = 1, variable = 2;
}

/// The standard "re": the variable is already declared.
namespace assign_flag {
inline constexpr uint8_t reassign = 1;
}

/// A run of bytes in Tree's pool. Any number of nodes may share one.
struct TextRef {
  uint32_t offset = 0;
  uint32_t size = 0;
};

struct Location {
  uint32_t file = 0;  ///< Index into Tree::files.
  uint32_t line = 0;  ///< From 1; 0 when unknown.
};

/// A linked list of nodes, through Node::next.
struct Children {
  NodeId first = no_node;
  NodeId last = no_node;
};

struct Node {
  Kind kind = Kind::no_op;
  uint8_t flags = 0;
  int32_t number = 0;
  /// Any node that ends up in the tree, usually a container. It may be filled in later.
  NodeId target = no_node;
  TextRef text = {};
  Location where = {};

  NodeId next = no_node;
  Children content = {};  ///< Of a container: what runs in order. Containers here may have names.
  Children named = {};    ///< Of a container: named containers that only a divert reaches.
};

struct ListDefinition {
  struct Item {
    std::string name;
    int32_t value = 0;
  };
  std::string name;
  std::vector<Item> items;
};

struct ListLiteral {
  std::vector<std::string> items;    ///< Each in full, as `List.item`.
  std::vector<std::string> origins;  ///< Of an empty literal: the lists that it belongs to.
};

/// Ink's standard container tree, as the compiler and the JSON loader build it. Node 0 is the root.
/// As in the JSON, globals are declared by a named container of the root called "global decl".
/// A node goes in at most one container; nodes that end up in none are ignored.
class Tree {
 public:
  static constexpr NodeId root = 0;

  Tree() { add({.kind = Kind::container}); }

  void reserve(size_t nodes, size_t text_bytes) {
    nodes_.reserve(nodes);
    pool_.reserve(text_bytes);
  }

  /// Makes a node that is in no container yet. This invalidates references to nodes.
  NodeId add(const Node& node) {
    nodes_.push_back(node);
    return static_cast<NodeId>(nodes_.size() - 1);
  }

  /// Makes a node at the end of `parent`'s content.
  NodeId append(NodeId parent, const Node& node) {
    const NodeId id = add(node);
    append(parent, id);
    return id;
  }

  void append(NodeId parent, NodeId child) { attach(nodes_[parent].content, {child, child}); }
  void append_named(NodeId parent, NodeId child) { attach(nodes_[parent].named, {child, child}); }

  /// Moves all of `from`'s content to the end of `parent`'s, in constant time.
  void splice(NodeId parent, NodeId from) {
    attach(nodes_[parent].content, nodes_[from].content);
    nodes_[from].content = {};
  }

  TextRef store(std::string_view text) {
    const TextRef ref{static_cast<uint32_t>(pool_.size()), static_cast<uint32_t>(text.size())};
    pool_.append(text);
    return ref;
  }

  /// Returns the `number` for a node of Kind::list.
  int32_t add_list(ListLiteral literal) {
    literals.push_back(std::move(literal));
    return static_cast<int32_t>(literals.size() - 1);
  }

  Node& operator[](NodeId id) { return nodes_[id]; }
  const Node& operator[](NodeId id) const { return nodes_[id]; }
  size_t size() const { return nodes_.size(); }

  /// Valid until the next store().
  std::string_view text(TextRef ref) const { return {pool_.data() + ref.offset, ref.size}; }

  std::vector<std::string> files;
  std::vector<ListDefinition> lists;
  std::vector<ListLiteral> literals;

 private:
  void attach(Children& list, Children more) {
    if (more.first == no_node) return;
    (list.first == no_node ? list.first : nodes_[list.last].next) = more.first;
    list.last = more.last;
  }

  std::vector<Node> nodes_;
  std::string pool_;
};

/// Resolves every name and target, and runs "global decl" for the globals' first values. Fails on
/// a target outside the tree, an unknown list item or an error among the declarations.
std::expected<std::shared_ptr<const Story>, Diagnostic> link(Tree tree);

}  // namespace labyrinth::ink
