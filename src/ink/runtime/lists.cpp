#include "ink/runtime/lists.hpp"

#include <algorithm>
#include <numeric>

namespace labyrinth::ink {

void Lists::mark(std::span<const uint32_t> ids) {
  if (marks_.empty() || ++epoch_ == 0) {
    marks_.assign(std::max(table_.items.size(), table_.lists.size()), 0);
    meter_.charge_copy(marks_.size());
    epoch_ = 1;
  }
  meter_.charge_scan(ids.size());
  for (const uint32_t id : ids) marks_[id] = epoch_;
}

void Lists::gather(Datum list, bool marked) {
  meter_.charge_scan(items(list).size());
  for (const uint32_t item : items(list)) {
    if (is_marked(item) == marked) result_.push_back(item);
  }
}

Datum Lists::store_result() {
  meter_.charge(4 + result_.size() / 4);
  return heap_.add(result_.empty() ? Type::empty_list : Type::list, result_);
}

Datum Lists::single(std::optional<uint32_t> item) {
  result_.clear();
  if (item) result_.push_back(*item);
  return store_result();
}

Lists::Ids Lists::origins(Datum list) {
  const auto ids = heap_.ids(list);
  meter_.charge(8 + ids.size());
  if (list.type == Type::empty_list) return {ids.begin(), ids.end()};
  Ids found;
  mark({});
  for (const uint32_t item : ids) {
    const uint32_t origin = table_.items[item].list;
    if (!is_marked(origin)) found.push_back(origin);
    marks_[origin] = epoch_;
  }
  return found;
}

Datum Lists::emptied(Datum list) {
  return list.type == Type::empty_list ? list : heap_.add(Type::empty_list, origins(list));
}

Lists::Ids Lists::in_print_order(Datum list) {
  const auto ids = items(list);
  meter_.charge(16 + ids.size() * std::bit_width(ids.size()));
  Ids ordered(ids.size());
  std::iota(ordered.begin(), ordered.end(), 0);
  std::ranges::sort(
      ordered, {}, [&](uint32_t index) { return std::pair(table_.items[ids[index]].rank, index); });
  for (uint32_t& index : ordered) index = ids[index];
  return ordered;
}

std::optional<uint32_t> Lists::extreme(Datum list, bool greatest) {
  const auto ids = items(list);
  if (ids.empty()) return std::nullopt;
  meter_.charge(ids.size());
  const auto value = [&](uint32_t item) { return table_.items[item].value; };
  return greatest ? *std::ranges::max_element(ids, {}, value)
                  : *std::ranges::min_element(ids, {}, value);
}

int32_t Lists::extreme_value(Datum list, bool greatest) {
  const auto item = extreme(list, greatest);
  return item ? table_.items[*item].value : 0;
}

bool Lists::precedes(Datum left, Datum right, bool strictly) {
  if (items(right).empty()) return false;
  if (items(left).empty()) return true;
  if (strictly) return extreme_value(left, true) < extreme_value(right, false);
  return extreme_value(left, true) <= extreme_value(right, true) &&
         extreme_value(left, false) <= extreme_value(right, false);
}

size_t Lists::count_shared(Datum left, Datum right) {
  mark(items(right));
  result_.clear();
  gather(left, true);
  return result_.size();
}

Datum Lists::all_but(Datum list, std::span<const uint32_t> left_out) {
  const Ids definitions = origins(list);
  mark(left_out);
  result_.clear();
  for (const uint32_t origin : definitions) {
    const auto& definition = table_.lists[origin];
    meter_.charge_scan(definition.end - definition.first);
    for (uint32_t item = definition.first; item < definition.end; ++item) {
      if (!is_marked(item)) result_.push_back(item);
    }
  }
  return store_result();
}

std::optional<Datum> Lists::apply(Kind operation, Datum list) {
  switch (operation) {
    case Kind::logical_not:
      return Datum::of(items(list).empty() ? 1 : 0);
    case Kind::list_min:
      return single(extreme(list, false));
    case Kind::list_max:
      return single(extreme(list, true));
    case Kind::list_all:
      return all_but(list, {});
    case Kind::list_invert:
      return all_but(list, items(list));
    case Kind::list_count:
      return Datum::of(static_cast<int32_t>(items(list).size()));
    case Kind::list_value:
      return Datum::of(extreme_value(list, true));
    default:
      return std::nullopt;
  }
}

std::optional<Datum> Lists::apply(Kind operation, Datum left, Datum right) {
  const size_t left_size = items(left).size();
  const size_t right_size = items(right).size();
  switch (operation) {
    case Kind::add:
      if (right_size == 0) return left;
      mark(items(left));
      result_.assign(items(left).begin(), items(left).end());
      gather(right, false);
      return store_result();
    case Kind::subtract:
      mark(items(right));
      result_.clear();
      gather(left, false);
      return result_.empty() ? emptied(left) : store_result();
    case Kind::intersect:
      count_shared(left, right);
      return store_result();
    case Kind::has:
    case Kind::has_not:
      return Datum::of((right_size > 0 && count_shared(left, right) == right_size) ==
                       (operation == Kind::has));
    case Kind::equal:
    case Kind::not_equal:
      return Datum::of((left_size == right_size && count_shared(left, right) == right_size) ==
                       (operation == Kind::equal));
    case Kind::less:
    case Kind::less_equal:
      return Datum::of(precedes(left, right, operation == Kind::less));
    case Kind::greater:
    case Kind::greater_equal:
      return Datum::of(precedes(right, left, operation == Kind::greater));
    default:
      return std::nullopt;
  }
}

Datum Lists::shifted(Datum list, int64_t distance) {
  meter_.charge(items(list).size() * std::bit_width(table_.items.size()));
  mark({});
  result_.clear();
  for (const uint32_t id : items(list)) {
    const auto& item = table_.items[id];
    const auto moved = table_.item_with_value(item.list, item.value + distance);
    if (!moved || is_marked(*moved)) continue;
    marks_[*moved] = epoch_;
    result_.push_back(*moved);
  }
  return store_result();
}

Datum Lists::range(Datum list, Datum low, Datum high) {
  if (items(list).empty()) return single(std::nullopt);
  const auto bound = [&](Datum datum, bool upper) {
    if (datum.type == Type::integer) return datum.integer();
    if (datum.type == Type::list) return extreme_value(datum, upper);
    return upper ? INT32_MAX : 0;
  };
  const int32_t least = bound(low, false);
  const int32_t most = bound(high, true);
  result_ = in_print_order(list);
  std::erase_if(result_, [&](uint32_t item) {
    return table_.items[item].value < least || table_.items[item].value > most;
  });
  return result_.empty() ? emptied(list) : store_result();
}

void Lists::print(Datum list, std::string& text, size_t limit) {
  std::string_view separator;
  for (const uint32_t item : in_print_order(list)) {
    if (text.size() > limit) return;
    meter_.charge(2 + table_.items[item].name.size() / 32);
    text.append(separator).append(table_.items[item].name);
    separator = ", ";
  }
}

List Lists::exported(Datum list) {
  List names;
  const auto add = [&](std::vector<std::string>& to, std::string name) {
    meter_.charge(16 + name.size());
    to.push_back(std::move(name));
  };
  for (const uint32_t item : in_print_order(list)) add(names.items, table_.full_name(item));
  if (list.type == Type::empty_list) {
    for (const uint32_t origin : heap_.ids(list)) add(names.origins, table_.lists[origin].name);
  }
  return names;
}

Datum Lists::imported(const List& list) {
  const auto keep = [&](std::optional<uint32_t> id) {
    if (!id || is_marked(*id)) return;
    marks_[*id] = epoch_;
    result_.push_back(*id);
  };
  mark({});
  result_.clear();
  for (const auto& name : list.items) keep(table_.find_item(name));
  if (!result_.empty()) return store_result();
  for (const auto& name : list.origins) keep(table_.find_list(name));
  for (const std::string_view name : list.items) {
    keep(table_.find_list(name.substr(0, name.find('.'))));
  }
  return heap_.add(Type::empty_list, result_);
}

}  // namespace labyrinth::ink
