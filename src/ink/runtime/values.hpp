#pragma once

#include <string>
#include <string_view>

#include "ink/runtime/datum.hpp"
#include "ink/runtime/lists.hpp"
#include "ink/runtime/meter.hpp"
#include "ink/runtime/program.hpp"
#include "ink/runtime/runner.hpp"

namespace labyrinth::ink {

/// Ink's operators and conversions over values of every type.
class Values {
 public:
  Values(const Program& program, Heap& heap, Meter& meter, const Limits& limits)
      : program_(program),
        heap_(heap),
        meter_(meter),
        limits_(limits),
        lists_(program.lists, heap, meter) {}

  /// `text` must not be a view into the heap.
  Datum string(std::string_view text, Type type = Type::string);

  bool is_true(Datum datum) const { return datum.is_whole() ? datum.bits != 0 : is_full(datum); }
  std::string printed(Datum datum);

  Datum apply(Kind operation, Datum operand);
  Datum apply(Kind operation, Datum left, Datum right);

  Value exported(Datum datum);
  Datum imported(const Value& value);

  Lists& lists() { return lists_; }

 private:
  bool is_full(Datum datum) const;
  Datum apply_to_others(Kind operation, Datum left, Datum right);
  std::optional<Datum> apply_to_lists(Kind operation, Datum left, Datum right);
  std::optional<Datum> apply_to_strings(Kind operation, Datum left, Datum right);
  void check_length(size_t bytes) const;

  const Program& program_;
  Heap& heap_;
  Meter& meter_;
  const Limits& limits_;
  Lists lists_;
};

/// "a number", "a list" and so on, for errors.
std::string_view describe(Datum datum);

}  // namespace labyrinth::ink
