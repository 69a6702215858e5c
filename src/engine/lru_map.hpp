#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <list>
#include <string>
#include <utility>

namespace labyrinth {

/// The key of `name` within `group`, such as a record's within its kind.
inline std::string cache_key(std::string_view group, std::string_view name) {
  return (std::string(group) += '/').append(name);
}

/// A map that knows which values were used longest ago, and what they all cost. Values never move.
template <class T>
class LruMap {
 public:
  T* find(std::string_view key) {
    const auto found = by_key_.find(key);
    if (found == by_key_.end()) return nullptr;
    Item& item = *found->second;
    // Moving touches three nodes, and is wasted on one that is among the newest already.
    if (moves_ - item.moved_at > items_.size() / 8) {
      item.moved_at = ++moves_;
      items_.splice(items_.begin(), items_, found->second);
    }
    return &item.value;
  }

  T& add(std::string key, T value) {
    items_.push_front({std::move(key), ++moves_, std::move(value)});
    by_key_[items_.front().key] = items_.begin();
    return items_.front().value;
  }

  /// `T` keeps its own `cost`, which only this may change.
  void set_cost(T& value, size_t cost) { cost_ += cost - std::exchange(value.cost, cost); }

  void erase(std::string_view key) {
    if (const auto found = by_key_.find(key); found != by_key_.end()) drop(found->second);
  }

  /// Drops the oldest values that may go, until the rest cost no more than `capacity`.
  template <class Predicate>
  void trim(size_t capacity, Predicate may_go) {
    for (auto item = items_.end(); cost_ > capacity && item != items_.begin();) {
      if (may_go((--item)->value)) item = drop(item);
    }
  }

 private:
  struct Item {
    std::string key;
    size_t moved_at;
    T value;
  };
  using Position = typename std::list<Item>::iterator;

  Position drop(Position item) {
    cost_ -= item->value.cost;
    by_key_.erase(item->key);
    return items_.erase(item);
  }

  std::list<Item> items_;
  boost::unordered_flat_map<std::string_view, Position, std::hash<std::string_view>> by_key_;
  size_t moves_ = 0;
  size_t cost_ = 0;
};

}  // namespace labyrinth
