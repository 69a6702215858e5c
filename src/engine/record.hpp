#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/reflect.hpp"
#include "engine/news.hpp"
#include "engine/store.hpp"

namespace labyrinth {

/// A stored struct: it has a `kind`, a string-like `id` and listed fields. It may also have
///   `void list_in(Listings&) const`, to appear in indexes, and
///   `void show_on(std::set<Channel>&) const`, to refresh the views that show it.
template <class T>
concept Record = requires(const T& record) {
  { T::kind } -> std::convertible_to<std::string_view>;
  { record.id } -> std::convertible_to<std::string_view>;
};

/// An ordered index of records, in partitions that are queried one at a time.
template <class T>
struct Index {
  std::string_view name;
};

/// Ends the order and starts the key in an index entry.
inline constexpr char entry_separator = '\x1F';

/// A time as text that sorts.
std::string sortable(Time time);

/// Where one record is listed.
struct Listings {
  std::string_view key;
  std::vector<IndexEntry> entries;

  template <class T>
  void add(const Index<T>& index, std::string_view partition, std::string_view order = {}) {
    entries.push_back({std::string(index.name), std::string(partition),
                       (std::string(order) += entry_separator).append(key)});
  }
};

/// What the engine knows of a kind of record.
struct RecordType {
  using Owned = std::unique_ptr<void, void (*)(void*)>;

  std::string_view kind;
  const Type* type;
  Owned (*create)();
  void (*assign)(void* to, const void* from);
  std::vector<IndexEntry> (*listings)(const void* record);
  void (*show_on)(const void* record, std::set<Channel>& channels);

  /// Fails if the bytes are damaged.
  Result<Owned> decode(std::string_view bytes) const;
};

template <Record T>
inline constexpr RecordType record_type{
    .kind = T::kind,
    .type = &type_of<T>,
    .create =
        [] {
          return RecordType::Owned(new T{}, [](void* record) { delete static_cast<T*>(record); });
        },
    .assign = [](void* to, const void* from) { reflection::as<T>(to) = reflection::as<T>(from); },
    .listings =
        [](const void* object) {
          const T& record = reflection::as<T>(object);
          Listings listings{record.id};
          if constexpr (requires { record.list_in(listings); }) record.list_in(listings);
          return std::move(listings.entries);
        },
    .show_on =
        [](const void* object, std::set<Channel>& channels) {
          const T& record = reflection::as<T>(object);
          if constexpr (requires { record.show_on(channels); }) record.show_on(channels);
        }};

}  // namespace labyrinth
