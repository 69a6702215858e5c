#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>

#include "base/result.hpp"

namespace labyrinth {

/// The value of a fact: 1 or 0 for a yes or no. `argument` is empty if the fact takes none.
using FactReader = std::function<double(std::string_view fact, std::string_view argument)>;

/// A place where a formula asks for a fact.
struct FactUse {
  std::string fact;
  std::string argument;
  int column = 0;
};

struct FormulaTree;

/// A condition or a weight, such as `carries(lantern) and depth > 2` or `1 + 2 * depth`.
/// The loader finds every Formula among a card's fields, however deep, and checks its facts.
class Formula {
 public:
  static constexpr size_t max_length = 1000;  ///< In characters.
  static constexpr int max_depth = 32;
  static constexpr double max_value = 1e15;

  /// Blank text gives the empty formula. An error names the column.
  static Result<Formula> parse(std::string_view text);

  std::string_view source() const;
  bool empty() const { return tree_ == nullptr; }
  std::span<const FactUse> facts() const;

  /// Always within ±max_value. Dividing by zero gives zero.
  double evaluate(const FactReader& read, double if_empty) const;

  /// Whether it is other than zero. The empty formula holds.
  bool holds(const FactReader& read) const { return evaluate(read, 1) != 0; }

 private:
  std::shared_ptr<const FormulaTree> tree_;
};

}  // namespace labyrinth
