#pragma once

#include <boost/container/small_vector.hpp>
#include <boost/unordered/unordered_flat_set.hpp>
#include <list>
#include <optional>
#include <string>
#include <utility>

#include "base/hash.hpp"

namespace labyrinth {

/// A name within a group, such as a partition within its index.
struct CacheKey {
  std::string_view group;
  std::string_view name;
};

/// A map that knows which values were used longest ago, and what they all cost. Values never move.
template <class T>
class LruMap {
 public:
  T* find(const CacheKey& key) {
    if (last_ && ByKey{}(*last_, key)) return &(*last_)->value;
    const auto found = by_key_.find(key);
    if (found == by_key_.end()) return nullptr;
    last_ = *found;
    Item& item = **found;
    // Moving touches three nodes, and is wasted on one that is among the newest already.
    if (moves_ - item.moved_at > items_.size() / 2 || item.moved_at <= aged_at_) {
      item.moved_at = ++moves_;
      items_.splice(items_.begin(), items_, *found);
    }
    return &item.value;
  }

  /// The key must be new.
  T& add(const CacheKey& key, T value) {
    Item& item = items_.emplace_front(key, ++moves_, std::move(value));
    by_key_.insert(items_.begin());
    last_ = items_.begin();
    return item.value;
  }

  /// `T` keeps its own `cost`, which only this may change.
  void set_cost(T& value, size_t cost) { cost_ += cost - std::exchange(value.cost, cost); }

  void erase(const CacheKey& key) {
    if (const auto found = by_key_.find(key); found != by_key_.end()) drop(*found);
  }

  /// Whatever has not been used since the last call is idle from now on.
  void age() {
    idle_through_ = std::exchange(aged_at_, moves_);
    last_.reset();
  }

  /// Drops the oldest values that may go, until the rest cost no more than `capacity`. It also
  /// drops some that are idle, but never so many that a command would wait.
  template <class Predicate>
  void trim(size_t capacity, Predicate may_go) {
    int idle_left = 256;
    for (auto item = items_.end(); item != items_.begin();) {
      --item;
      if (cost_ <= capacity && (item->moved_at > idle_through_ || idle_left-- == 0)) return;
      if (may_go(item->value)) item = drop(item);
    }
  }

  size_t cost() const { return cost_; }

 private:
  /// Its key is in it, as a look-up's time goes mostly to fetching memory.
  struct Item {
    Item(const CacheKey& key, size_t moment, T held)
        : spelling(key.group.begin(), key.group.end()),
          group_size(key.group.size()),
          moved_at(moment),
          value(std::move(held)) {
      spelling.insert(spelling.end(), key.name.begin(), key.name.end());
    }

    boost::container::small_vector<char, 40> spelling;
    size_t group_size;
    size_t moved_at;
    T value;
  };
  using Position = typename std::list<Item>::iterator;

  struct ByKey : TextHash {
    static CacheKey key_of(const CacheKey& key) { return key; }
    static CacheKey key_of(Position item) {
      const char* text = item->spelling.data();
      return {{text, item->group_size}, {text + item->group_size, text + item->spelling.size()}};
    }

    size_t operator()(const auto& keyed) const {
      const CacheKey key = key_of(keyed);
      return quick_hash(key.name, key.group.empty() ? 0 : quick_hash(key.group));
    }

    bool operator()(const auto& one, const auto& other) const {
      return key_of(one).name == key_of(other).name && key_of(one).group == key_of(other).group;
    }
  };

  Position drop(Position item) {
    cost_ -= item->value.cost;
    by_key_.erase(item);
    last_.reset();
    return items_.erase(item);
  }

  std::list<Item> items_;
  boost::unordered_flat_set<Position, ByKey, ByKey> by_key_;
  std::optional<Position> last_;  ///< The same key is mostly asked for many times in a row.
  size_t moves_ = 0;
  size_t aged_at_ = 0;
  size_t idle_through_ = 0;
  size_t cost_ = 0;
};

}  // namespace labyrinth
