#pragma once

#include <utility>

#include "ink/compiler/reporter.hpp"

namespace labyrinth::ink {

/// Gives a variable a value until the end of the scope.
template <class T>
class [[nodiscard]] Scoped {
 public:
  Scoped(T& variable, T value) : variable_(variable), before_(std::exchange(variable, value)) {}
  Scoped(const Scoped&) = delete;
  Scoped& operator=(const Scoped&) = delete;
  ~Scoped() { variable_ = before_; }

 private:
  T& variable_;
  T before_;
};

/// Bounds the compiler's recursion, so that no script can overflow the stack.
class Nesting {
 public:
  Nesting(int limit, Reporter& reporter) : limit_(limit), reporter_(reporter) {}

  Scoped<int> enter(Location where) {
    if (depth_ >= limit_) {
      reporter_.abort(where, "this is nested more than " + std::to_string(limit_) + " levels deep",
                      "Move the inner part to a knot or function of its own.");
    }
    return {depth_, depth_ + 1};
  }

 private:
  int limit_;
  int depth_ = 0;
  Reporter& reporter_;
};

}  // namespace labyrinth::ink
