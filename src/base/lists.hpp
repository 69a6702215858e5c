#pragma once

#include <algorithm>
#include <vector>

namespace labyrinth {

template <class Items, class Item>
bool contains(const Items& items, const Item& item) {
  return std::find(std::begin(items), std::end(items), item) != std::end(items);
}

/// Appends `item` unless it is there, and says whether it did.
template <class T>
bool add_once(std::vector<T>& items, const T& item) {
  if (contains(items, item)) return false;
  items.push_back(item);
  return true;
}

/// Drops items from the front until at most `limit` are left.
template <class T>
void keep_last(std::vector<T>& items, size_t limit) {
  if (items.size() > limit)
    items.erase(items.begin(), items.end() - static_cast<std::ptrdiff_t>(limit));
}

}  // namespace labyrinth
