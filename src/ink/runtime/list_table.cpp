#include "ink/runtime/list_table.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "base/text.hpp"

namespace labyrinth::ink {
namespace {

std::vector<uint32_t> numbers_below(size_t count) {
  std::vector<uint32_t> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

std::optional<uint32_t> look_up(const std::unordered_map<std::string, uint32_t>& names,
                                std::string_view name) {
  if (names.empty()) return std::nullopt;
  const auto found = names.find(std::string(name));
  return found == names.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace

ListTable::ListTable(const std::vector<ListDefinition>& definitions) {
  for (const auto& definition : definitions) {
    const auto list = static_cast<uint32_t>(lists.size());
    const auto first = static_cast<uint32_t>(items.size());
    for (const auto& item : definition.items) {
      const auto id = static_cast<uint32_t>(items.size());
      item_names_[item.name] = id;
      item_names_[definition.name + '.' + item.name] = id;
      items.push_back({item.name, item.value, list});
    }
    list_names_[definition.name] = list;
    lists.push_back({definition.name, first, static_cast<uint32_t>(items.size())});
  }
  by_value_ = numbers_below(items.size());
  std::ranges::sort(by_value_, {},
                    [&](uint32_t id) { return std::tuple(items[id].list, items[id].value, id); });
  rank_items();
}

void ListTable::rank_items() {
  // Other engines compare names as a dictionary does, without regard to case.
  std::vector<std::string> keys;
  keys.reserve(lists.size());
  for (const auto& list : lists) keys.push_back(fold(list.name));
  auto order = numbers_below(items.size());
  std::ranges::sort(order, {}, [&](uint32_t id) {
    return std::tuple(items[id].value, std::string_view(keys[items[id].list]), id);
  });
  for (uint32_t rank = 0; rank < order.size(); ++rank) {
    Item& item = items[order[rank]];
    const Item* before = rank > 0 ? &items[order[rank - 1]] : nullptr;
    const bool tied = before && before->value == item.value && before->list == item.list;
    item.rank = tied ? before->rank : rank;
  }
}

std::optional<uint32_t> ListTable::find_item(std::string_view name) const {
  return look_up(item_names_, name);
}

std::optional<uint32_t> ListTable::find_list(std::string_view name) const {
  return look_up(list_names_, name);
}

std::optional<uint32_t> ListTable::item_with_value(uint32_t list, int64_t value) const {
  const auto end = by_value_.begin() + lists[list].end;
  const auto found = std::partition_point(by_value_.begin() + lists[list].first, end,
                                          [&](uint32_t id) { return items[id].value < value; });
  if (found == end || items[*found].value != value) return std::nullopt;
  return *found;
}

std::string ListTable::full_name(uint32_t item) const {
  return lists[items[item].list].name + '.' + items[item].name;
}

}  // namespace labyrinth::ink
