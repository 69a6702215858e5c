#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ink/runtime/datum.hpp"
#include "ink/runtime/list_table.hpp"
#include "ink/runtime/meter.hpp"
#include "ink/runtime/runner.hpp"

namespace labyrinth::ink {

/// Operations on list values. Items keep the order in which they were added, because LIST_RANDOM
/// and ties between equal values depend on it. All take time in proportion to their charge.
class Lists {
 public:
  Lists(const ListTable& table, Heap& heap, Meter& meter)
      : table_(table), heap_(heap), meter_(meter) {}

  std::span<const uint32_t> items(Datum list) const {
    return list.type == Type::list ? heap_.ids(list) : std::span<const uint32_t>();
  }

  /// A list of that one item, or of none.
  Datum single(std::optional<uint32_t> item);

  /// Nullopt if the operator does not apply to lists.
  std::optional<Datum> apply(Kind operation, Datum list);
  std::optional<Datum> apply(Kind operation, Datum left, Datum right);

  /// Each item moved along its own list.
  Datum shifted(Datum list, int64_t distance);

  /// The bounds are numbers or lists.
  Datum range(Datum list, Datum low, Datum high);

  /// An empty list of the same origins as `list`.
  Datum emptied(Datum list);

  void print(Datum list, std::string& text, size_t limit);
  List exported(Datum list);
  Datum imported(const List& list);

 private:
  using Ids = std::vector<uint32_t>;

  Datum store_result();
  Ids origins(Datum list);
  Ids in_print_order(Datum list);
  std::optional<uint32_t> extreme(Datum list, bool greatest);
  int32_t extreme_value(Datum list, bool greatest);
  bool precedes(Datum left, Datum right, bool strictly);
  size_t count_shared(Datum left, Datum right);

  /// Makes is_marked() true of exactly these numbers.
  void mark(std::span<const uint32_t> ids);
  bool is_marked(uint32_t id) const { return marks_[id] == epoch_; }

  /// Adds to the result those items of `list` whose mark is as wanted.
  void gather(Datum list, bool marked);
  Datum all_but(Datum list, std::span<const uint32_t> left_out);

  const ListTable& table_;
  Heap& heap_;
  Meter& meter_;
  Ids result_;
  std::vector<uint8_t> marks_;
  uint8_t epoch_ = 0;
};

}  // namespace labyrinth::ink
