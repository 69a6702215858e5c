#include "cards/formula.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "cards/formula_tree.hpp"
#include "cards/pasted_text.hpp"

namespace labyrinth {
namespace {

double bounded(double value) {
  return std::isnan(value) ? 0 : std::clamp(value, -Formula::max_value, Formula::max_value);
}

double combine(FormulaTree::Op op, double left, double right) {
  using enum FormulaTree::Op;
  switch (op) {
    case add:
      return bounded(left + right);
    case subtract:
      return bounded(left - right);
    case multiply:
      return bounded(left * right);
    case divide:
      return right == 0 ? 0 : bounded(left / right);
    case least:
      return std::min(left, right);
    case greatest:
      return std::max(left, right);
    case less:
      return left < right;
    case at_most:
      return left <= right;
    case more:
      return left > right;
    case at_least:
      return left >= right;
    case equal:
      return left == right;
    default:
      return left != right;
  }
}

double value_at(const FormulaTree& tree, size_t index, const FactReader& read) {
  using enum FormulaTree::Op;
  const auto& node = tree.nodes[index];
  const auto operand = [&](size_t which) { return value_at(tree, node.operands[which], read); };
  switch (node.op) {
    case number:
      return node.number;
    case fact: {
      const FactUse& use = tree.facts[node.operands[0]];
      return bounded(read(use.fact, use.argument));
    }
    case negate:
      return -operand(0);
    case invert:
      return operand(0) == 0;
    case choose:
      return operand(operand(0) != 0 ? 1 : 2);
    case both:
      return operand(0) != 0 && operand(1) != 0;
    case either:
      return operand(0) != 0 || operand(1) != 0;
    default: {
      const double left = operand(0);
      return combine(node.op, left, operand(1));
    }
  }
}

}  // namespace

Result<Formula> Formula::parse(std::string_view text) {
  Formula formula;
  const std::string plain = plain_spaces(text);
  if (trim(plain).empty()) return formula;
  if (code_points(plain).size() > max_length) {
    return fail("bad_formula", "a formula can be at most {} characters long", max_length);
  }
  auto tree = parse_formula_tree(plain);
  if (!tree) return std::unexpected(tree.error());
  formula.tree_ = std::make_shared<const FormulaTree>(std::move(*tree));
  return formula;
}

std::string_view Formula::source() const {
  return tree_ ? std::string_view(tree_->source) : std::string_view();
}

std::span<const FactUse> Formula::facts() const {
  return tree_ ? std::span<const FactUse>(tree_->facts) : std::span<const FactUse>();
}

double Formula::evaluate(const FactReader& read, double if_empty) const {
  return tree_ ? value_at(*tree_, tree_->nodes.size() - 1, read) : if_empty;
}

}  // namespace labyrinth
