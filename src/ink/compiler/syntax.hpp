#pragma once

#include <algorithm>
#include <deque>
#include <memory>
#include <memory_resource>
#include <optional>
#include <span>
#include <string_view>
#include <unordered_set>
#include <variant>
#include <vector>

#include "ink/runtime/tree.hpp"

/// A script as it was written. Nodes are immutable views into an Arena and the source text.
namespace labyrinth::ink::syntax {

struct Expr;
struct Item;
struct Place;

using Content = std::span<const Item>;
using Arguments = std::span<const Expr* const>;
using Path = std::span<const std::string_view>;  ///< `a.b.c`; never empty.

struct Divert {
  enum class Style : uint8_t { jump, tunnel, thread };
  Path path;
  Arguments arguments;
  Style style = Style::jump;
};

/// A boolean, integer or real, as in Node.
struct Number {
  Kind kind;
  int32_t bits;
  bool operator==(const Number&) const = default;
};
struct String {
  Content content;
};
struct ListItems {
  std::span<const Path> items;
};
/// A variable, a constant, a list item or a read count.
struct Name {
  Path path;
};
struct Call {
  std::string_view name;
  Arguments arguments;
};
/// `-> knot` as a value.
struct Target {
  Divert divert;
};
struct Unary {
  Kind operation;
  const Expr* operand;
};
/// Operators applied from left to right. It is flat, so that its length costs no stack.
struct Chain {
  struct Link {
    Kind operation;
    const Expr* operand;
  };
  const Expr* first;
  std::span<const Link> links;
};
/// `x++`, `x--`, `x += amount` or `x -= amount`.
struct Increment {
  std::string_view name;
  Kind operation;
  const Expr* amount = nullptr;
};

struct Expr {
  std::variant<Number, String, ListItems, Name, Call, Target, Unary, Chain, Increment> node;

  template <class T>
  const T* as() const {
    return std::get_if<T>(&node);
  }
};

struct Text {
  std::string_view text;
};
/// Glue, or the start or end of a tag.
struct Marker {
  Kind kind;
};
/// `{value}`
struct Print {
  const Expr* value;
};
/// `->->`, or `->-> somewhere`.
struct TunnelReturn {
  const Divert* onwards = nullptr;
};

struct Branch {
  enum class Test : uint8_t {
    own,        ///< Its own condition.
    head,       ///< The condition at the head of the block.
    match,      ///< Whether the head's value equals its own.
    unmatched,  ///< The `else` after such comparisons.
    otherwise,  ///< Any other `else`.
  };
  Test test;
  Location where;
  const Expr* value = nullptr;
  Content content;
};
struct Conditional {
  const Expr* head;
  std::span<const Branch> branches;
  bool multiline;
};

struct Sequence {
  static constexpr uint8_t stopping = 1, cycle = 2, shuffle = 4, once = 8;
  uint8_t type;
  std::span<const Content> elements;
};

/// `* (label) {condition} start[offered] rest`
struct Option {
  const Place* label = nullptr;
  const Expr* condition = nullptr;
  Content start;
  Content offered;
  Content rest;
  bool once_only = true;
  bool fallback = false;
};
struct ChoiceLine {
  int depth;
  const Option* option;
};
struct Gather {
  int depth;
  const Place* label;
};

struct Assignment {
  std::string_view name;
  const Expr* value;
  bool declares;
};
/// A call or an increment on a `~` line.
struct Effect {
  const Expr* expression;
};
struct Return {
  const Expr* value;
};
/// Where a VAR, CONST, LIST or EXTERNAL stood. It runs nothing, but it counts as a line.
struct Declaration {};
struct Todo {};
/// What an included file holds before its first knot.
struct Included {
  Content content;
};

struct Item {
  Location where;
  std::variant<Text, Marker, Print, Divert, TunnelReturn, Conditional, Sequence, ChoiceLine, Gather,
               Assignment, Effect, Return, Declaration, Todo, Included>
      node;

  template <class T>
  const T* as() const {
    return std::get_if<T>(&node);
  }
};

struct Parameter {
  std::string_view name;
  bool by_reference = false;
  bool is_target = false;
};

/// Whatever a divert can name. All but labels are flows, which have a body and a scope.
struct Place {
  enum class Level : uint8_t { story, knot, stitch, label };
  Level level = Level::story;
  uint32_t id = 0;  ///< Index into Script::places.
  std::string_view name;
  Location where;
  const Place* parent = nullptr;  ///< The flow around it.
  bool is_function = false;
  std::span<const Parameter> parameters;
  Content body;
};

/// A VAR, a CONST or a temporary.
struct Variable {
  std::string_view name;
  Location where;
  const Place* flow;
  const Expr* value;
};

struct ListDeclaration {
  struct Entry {
    std::string_view name;
    Location where;
    int32_t value;
    bool selected;
  };
  std::string_view name;
  Location where;
  std::span<const Entry> entries;
};

struct ExternalDeclaration {
  std::string_view name;
  Location where;
  size_t arity;
};

/// Memory that is freed all at once, so that no destructor walks a deep tree.
class Arena {
 public:
  template <class T>
  std::span<const T> copy(std::span<const T> values) {
    static_assert(std::is_trivially_destructible_v<T>);
    if (values.empty()) return {};
    auto* first = static_cast<T*>(memory_.allocate(values.size_bytes(), alignof(T)));
    std::uninitialized_copy(values.begin(), values.end(), first);
    return {first, values.size()};
  }

  template <class T>
  std::span<const T> copy(const std::vector<T>& values) {
    return copy(std::span<const T>(values));
  }

  template <class T>
  const T* make(const T& value) {
    return copy(std::span<const T>(&value, 1)).data();
  }

  std::string_view text(std::string_view text) {
    const auto bytes = copy(std::span<const char>(text));
    return {bytes.data(), bytes.size()};
  }

 private:
  std::pmr::monotonic_buffer_resource memory_;
};

/// A root file and everything that it includes.
struct Script {
  Arena arena;
  std::deque<std::string> sources;  ///< Without comments.
  std::deque<Place> places;         ///< In order of writing; the first is the story itself.
  std::vector<Variable> globals;
  std::vector<Variable> constants;
  std::vector<Variable> temporaries;
  std::vector<Variable> printed_assignments;  ///< Lines of text that begin like `name = `.
  std::vector<ListDeclaration> lists;
  std::vector<ExternalDeclaration> externals;
  /// The words on lines that did not parse. Such a line may have declared any of them.
  std::unordered_set<std::string_view> unparsed_words;
};

}  // namespace labyrinth::ink::syntax
