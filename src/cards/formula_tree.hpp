#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "cards/formula.hpp"

namespace labyrinth {

/// A parsed formula. Operands come before what uses them, so the root is the last node.
struct FormulaTree {
  enum class Op : uint8_t {
    number,
    fact,
    negate,
    invert,
    choose,
    both,
    either,
    add,
    subtract,
    multiply,
    divide,
    least,
    greatest,
    less,
    at_most,
    more,
    at_least,
    equal,
    unequal
  };
  using Index = uint16_t;

  struct Node {
    Op op = Op::number;
    std::array<Index, 3> operands{};  ///< Nodes; for a fact, the first is its place in `facts`.
    double number = 0;
  };

  std::string source;
  std::vector<Node> nodes;
  std::vector<FactUse> facts;
};

/// `text` is not blank, and no longer than Formula::max_length.
Result<FormulaTree> parse_formula_tree(std::string_view text);

}  // namespace labyrinth
