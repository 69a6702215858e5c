#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace labyrinth {

/// A JSON-like tree, for the edges where shapes are not known at compile time: files being read,
/// a reply's data, migrations. Rules work on typed structs.
class Value {
 public:
  struct Member;
  using Array = std::vector<Value>;
  using Object = std::vector<Member>;  ///< In the order written.

  Value();
  Value(bool flag);
  Value(int64_t number);
  Value(int number);
  Value(double number);
  Value(std::string text);
  Value(std::string_view text);
  Value(const char* text);
  Value(Array items);
  Value(Object members);

  // Defined out of line: a recursive variant is slow to compile.
  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(const Value& other);
  Value& operator=(Value&& other) noexcept;
  ~Value();

  bool is_null() const { return content_.index() == 0; }

  /// The content if it is a `T`: bool, int64_t, double, std::string, Array or Object.
  template <class T>
  const T* as() const {
    return std::get_if<T>(&content_);
  }
  template <class T>
  T* as() {
    return std::get_if<T>(&content_);
  }

  /// The text, or nothing if this is not a string.
  std::string_view text() const;

  const Value* find(std::string_view key) const;

  /// The member or item, or null if there is none.
  const Value& operator[](std::string_view key) const;
  const Value& at(size_t index) const;

  /// Members or items.
  size_t size() const;

  /// Adds or replaces a member, making this an object first if it is not one.
  Value& set(std::string_view key, Value value);
  void erase(std::string_view key);

  /// Lines do not count.
  bool operator==(const Value& other) const;

  int line = 0;  ///< Where it began in its file, if it came from one.

 private:
  std::variant<std::monostate, bool, int64_t, double, std::string, Array, Object> content_;
};

struct Value::Member {
  std::string key;
  Value value;

  bool operator==(const Member&) const = default;
};

}  // namespace labyrinth
