#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace labyrinth::ink {

/// Saved states hold these numbers.
enum class Type : uint32_t {
  nothing = 0,
  boolean = 1,
  integer = 2,
  real = 3,
  divert = 4,         ///< A position.
  global_ref = 5,     ///< A global's slot.
  temporary_ref = 6,  ///< An index into the thread's temporaries.
  string = 7,         ///< From here on, `bits` is a place in the Heap.
  tag = 8,            ///< Text that waits for its choice.
  list = 9,           ///< One or more items, in the order that they were added.
  empty_list = 10,    ///< The list definitions that it belongs to.
};

/// A value as the machine holds it: eight bytes that are copied freely.
struct Datum {
  Type type = Type::integer;
  uint32_t bits = 0;

  static Datum of(bool value) { return {Type::boolean, value ? 1U : 0U}; }
  static Datum of(int32_t value) { return {Type::integer, static_cast<uint32_t>(value)}; }
  static Datum of(float value) { return {Type::real, std::bit_cast<uint32_t>(value)}; }

  int32_t integer() const { return static_cast<int32_t>(bits); }
  float real() const { return std::bit_cast<float>(bits); }

  bool is_whole() const { return type == Type::boolean || type == Type::integer; }
  bool is_number() const { return is_whole() || type == Type::real; }
  bool is_list() const { return type == Type::list || type == Type::empty_list; }
  bool is_reference() const { return type == Type::global_ref || type == Type::temporary_ref; }
  bool in_heap() const { return type >= Type::string; }
};

/// One player's strings and lists. They never change, so a Datum shares them without counting, and
/// garbage goes when the living are moved to a new heap. Adding invalidates views.
class Heap {
 public:
  Datum add(Type type, std::string_view text);
  Datum add(Type type, std::span<const uint32_t> ids);

  std::string_view text(Datum datum) const {
    return {reinterpret_cast<const char*>(words_.data() + datum.bits + 1), words_[datum.bits]};
  }
  std::span<const uint32_t> ids(Datum datum) const {
    return {words_.data() + datum.bits + 1, words_[datum.bits] / sizeof(uint32_t)};
  }

  /// Moves what `datum` refers to into `other`, once however many share it, and updates `datum`.
  void evacuate(Datum& datum, Heap& other);

  size_t bytes() const { return words_.size() * sizeof(uint32_t); }

 private:
  /// Each object is its size in bytes, then its content.
  std::vector<uint32_t> words_;
};

}  // namespace labyrinth::ink
