#pragma once

#include <array>
#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <boost/describe/enumerators.hpp>
#include <boost/describe/members.hpp>
#include <concepts>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/ids.hpp"
#include "base/result.hpp"
#include "base/time.hpp"
#include "base/value.hpp"

/// Lists the fields of a struct, after it and in its namespace, so that the codecs can read and
/// write it. Field names are stored and published; a final underscore is dropped (`default_`).
#define LABYRINTH_FIELDS(Struct, ...) BOOST_DESCRIBE_STRUCT(Struct, (), (__VA_ARGS__))
#define LABYRINTH_FIELDS_AFTER(Struct, Base, ...) \
  BOOST_DESCRIBE_STRUCT(Struct, (Base), (__VA_ARGS__))
#define LABYRINTH_NO_FIELDS(Struct) BOOST_DESCRIBE_STRUCT(Struct, (), ())
#define LABYRINTH_ENUM(Enum, ...) BOOST_DESCRIBE_ENUM(Enum, __VA_ARGS__)

namespace labyrinth {

/// Binary content: a byte string when stored, base64 in JSON.
struct Bytes {
  std::string content;
};

/// A field that is written as null when empty, where an empty std::optional is left out.
template <class T>
struct Nullable : std::optional<T> {
  using std::optional<T>::optional;
};

/// A type that is written as one string, such as a formula.
template <class T>
concept Parsed = requires(const T& value, std::string_view text) {
  { T::parse(text) } -> std::same_as<Result<T>>;
  { value.source() } -> std::convertible_to<std::string_view>;
};

struct Type;

struct FieldType {
  std::string_view name;
  const Type* type;
  void* (*locate)(void* owner);

  const void* in(const void* owner) const { return locate(const_cast<void*>(owner)); }
};

struct EnumValue {
  std::string_view name;
  int64_t number;
};

/// What the codecs know of a C++ type. They are not templates, which keeps builds quick.
struct Type {
  enum class Shape {
    flag,
    integer,
    real,
    duration,
    choice,
    text,
    bytes,
    any,
    optional,
    list,
    map,
    record
  };
  using EntryVisitor = void (*)(void* context, std::string_view key, const void* item);

  Shape shape;

  // flag, integer, duration, choice
  int64_t (*get_integer)(const void*) = nullptr;
  void (*set_integer)(void*, int64_t) = nullptr;
  int64_t lowest = 0;
  int64_t highest = 0;
  std::span<const EnumValue> choices;

  // text, bytes
  std::string_view (*get_text)(const void*) = nullptr;
  Result<> (*set_text)(void*, std::string_view) = nullptr;

  // optional, list, map
  const Type* item = nullptr;
  size_t (*size)(const void*) = nullptr;
  void (*clear)(void*) = nullptr;
  void* (*add)(void*, std::string_view key) = nullptr;
  void (*visit)(const void*, void* context, EntryVisitor) = nullptr;
  bool shows_null = false;

  // record
  std::span<const FieldType> fields;

  /// Calls `action(key, item)` for each item of a container; only a map has keys.
  template <class Action>
  void for_each(const void* container, Action action) const {
    visit(container, &action, [](void* context, std::string_view key, const void* each) {
      (*static_cast<Action*>(context))(key, each);
    });
  }
};

template <class T>
struct Reflect;

template <class T>
inline constexpr Type type_of = Reflect<T>::type();

namespace reflection {

template <class T>
T& as(void* object) {
  return *static_cast<T*>(object);
}

template <class T>
const T& as(const void* object) {
  return *static_cast<const T*>(object);
}

constexpr std::string_view public_name(std::string_view name) {
  return name.ends_with('_') ? name.substr(0, name.size() - 1) : name;
}

template <class T>
constexpr Type number(Type::Shape shape, int64_t lowest, int64_t highest) {
  return {.shape = shape,
          .get_integer = [](const void* object) { return static_cast<int64_t>(as<T>(object)); },
          .set_integer = [](void* object, int64_t to) { as<T>(object) = static_cast<T>(to); },
          .lowest = lowest,
          .highest = highest};
}

template <class T, std::string T::* Member>
constexpr Type wrapped_string(Type::Shape shape) {
  return {.shape = shape,
          .get_text = [](const void* object) { return std::string_view(as<T>(object).*Member); },
          .set_text =
              [](void* object, std::string_view to) {
                as<T>(object).*Member = to;
                return Result<>{};
              }};
}

template <class Holder, class T>
constexpr Type maybe(bool shows_null) {
  return {
      .shape = Type::Shape::optional,
      .item = &type_of<T>,
      .size = [](const void* object) -> size_t { return as<Holder>(object).has_value(); },
      .clear = [](void* object) { as<Holder>(object).reset(); },
      .add = [](void* object, std::string_view) -> void* { return &as<Holder>(object).emplace(); },
      .visit =
          [](const void* object, void* context, Type::EntryVisitor visitor) {
            if (const auto& held = as<Holder>(object)) visitor(context, {}, &*held);
          },
      .shows_null = shows_null};
}

template <class T, class Member>
void* locate(void* owner) {
  return &(as<T>(owner).*Member::pointer);
}

template <class T, template <class...> class List, class... Members>
constexpr std::array<FieldType, sizeof...(Members)> list_fields(List<Members...> /*members*/) {
  return {FieldType{public_name(Members::name),
                    &type_of<std::remove_cvref_t<decltype(std::declval<T>().*Members::pointer)>>,
                    &locate<T, Members>}...};
}

template <class T>
inline constexpr auto fields =
    list_fields<T>(boost::describe::describe_members<T, boost::describe::mod_public |
                                                            boost::describe::mod_inherited>{});

template <template <class...> class List, class... Values>
constexpr std::array<EnumValue, sizeof...(Values)> list_choices(List<Values...> /*values*/) {
  return {EnumValue{public_name(Values::name), static_cast<int64_t>(Values::value)}...};
}

template <class T>
inline constexpr auto choices = list_choices(boost::describe::describe_enumerators<T>{});

}  // namespace reflection

template <class T>
struct Reflect {
  static constexpr Type type() {
    using reflection::as;
    using Shape = Type::Shape;
    if constexpr (std::same_as<T, bool>) {
      return reflection::number<T>(Shape::flag, 0, 1);
    } else if constexpr (std::integral<T>) {
      // An unsigned 64-bit field keeps all its bits by passing as a signed one.
      using Range = std::numeric_limits<std::conditional_t<sizeof(T) == 8, int64_t, T>>;
      return reflection::number<T>(Shape::integer, Range::min(), Range::max());
    } else if constexpr (std::is_enum_v<T>) {
      Type type = reflection::number<T>(Shape::choice, 0, 0);
      type.choices = reflection::choices<T>;
      return type;
    } else if constexpr (std::same_as<T, double>) {
      return {.shape = Shape::real};
    } else if constexpr (std::same_as<T, Value>) {
      return {.shape = Shape::any};
    } else if constexpr (std::same_as<T, Duration>) {
      return {.shape = Shape::duration,
              .get_integer = [](const void* object) -> int64_t { return as<T>(object).count(); },
              .set_integer = [](void* object, int64_t to) { as<T>(object) = T(to); }};
    } else if constexpr (std::same_as<T, Bytes>) {
      return reflection::wrapped_string<T, &T::content>(Shape::bytes);
    } else if constexpr (std::same_as<T, std::string>) {
      return {.shape = Shape::text,
              .get_text = [](const void* object) { return std::string_view(as<T>(object)); },
              .set_text =
                  [](void* object, std::string_view to) {
                    as<T>(object) = to;
                    return Result<>{};
                  }};
    } else if constexpr (Parsed<T>) {
      return {
          .shape = Shape::text,
          .get_text = [](const void* object) -> std::string_view { return as<T>(object).source(); },
          .set_text = [](void* object, std::string_view to) -> Result<> {
            auto parsed = T::parse(to);
            if (!parsed) return std::unexpected(parsed.error());
            as<T>(object) = std::move(*parsed);
            return {};
          }};
    } else {
      return {.shape = Shape::record, .fields = reflection::fields<T>};
    }
  }
};

template <class Tag>
struct Reflect<Id<Tag>> {
  static constexpr Type type() {
    return reflection::wrapped_string<Id<Tag>, &Id<Tag>::text>(Type::Shape::text);
  }
};

template <class T>
struct Reflect<std::optional<T>> {
  static constexpr Type type() { return reflection::maybe<std::optional<T>, T>(false); }
};

template <class T>
struct Reflect<Nullable<T>> {
  static constexpr Type type() { return reflection::maybe<Nullable<T>, T>(true); }
};

template <class T>
struct Reflect<std::vector<T>> {
  static constexpr Type type() {
    using reflection::as;
    using List = std::vector<T>;
    return {.shape = Type::Shape::list,
            .item = &type_of<T>,
            .size = [](const void* object) { return as<List>(object).size(); },
            .clear = [](void* object) { as<List>(object).clear(); },
            .add = [](void* object, std::string_view) -> void* {
              return &as<List>(object).emplace_back();
            },
            .visit =
                [](const void* object, void* context, Type::EntryVisitor visitor) {
                  for (const auto& item : as<List>(object)) visitor(context, {}, &item);
                }};
  }
};

/// A map's keys are strings or ids.
template <class Key, class T, class Less>
struct Reflect<std::map<Key, T, Less>> {
  static constexpr Type type() {
    using reflection::as;
    using Map = std::map<Key, T, Less>;
    return {.shape = Type::Shape::map,
            .item = &type_of<T>,
            .size = [](const void* object) { return as<Map>(object).size(); },
            .clear = [](void* object) { as<Map>(object).clear(); },
            .add = [](void* object, std::string_view key) -> void* {
              return &as<Map>(object)[Key(key)];
            },
            .visit =
                [](const void* object, void* context, Type::EntryVisitor visitor) {
                  for (const auto& [key, item] : as<Map>(object)) visitor(context, key, &item);
                }};
  }
};

/// The name under which an enumerator is written.
template <class Enum>
std::string_view name_of_choice(Enum value) {
  for (const auto& choice : type_of<Enum>.choices) {
    if (choice.number == static_cast<int64_t>(value)) return choice.name;
  }
  return {};
}

}  // namespace labyrinth
