#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "ink/runtime/tree.hpp"

namespace labyrinth::ink {

/// A story's LIST definitions. Lists and items are numbered in the order that they are defined.
class ListTable {
 public:
  struct Item {
    std::string name;
    int32_t value = 0;
    uint32_t list = 0;
    uint32_t rank = 0;  ///< Its place in print: by value, then by the list's name.
  };

  struct Definition {
    std::string name;
    uint32_t first = 0;  ///< Its items are `first` up to `end`.
    uint32_t end = 0;
  };

  ListTable() = default;
  explicit ListTable(const std::vector<ListDefinition>& definitions);

  /// By `item` or `List.item`.
  std::optional<uint32_t> find_item(std::string_view name) const;
  std::optional<uint32_t> find_list(std::string_view name) const;
  std::optional<uint32_t> item_with_value(uint32_t list, int64_t value) const;
  std::string full_name(uint32_t item) const;

  std::vector<Item> items;
  std::vector<Definition> lists;

 private:
  void rank_items();

  std::unordered_map<std::string, uint32_t> item_names_;
  std::unordered_map<std::string, uint32_t> list_names_;
  std::vector<uint32_t> by_value_;  ///< Item numbers, sorted within each list's range.
};

}  // namespace labyrinth::ink
