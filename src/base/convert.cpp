#include "base/convert.hpp"

#include <algorithm>
#include <boost/container/small_vector.hpp>
#include <charconv>
#include <cmath>

#include "base/json.hpp"
#include "base/pour.hpp"
#include "base/text.hpp"

namespace labyrinth {
namespace {

class ValueSink {
 public:
  static constexpr bool counts_members = true;

  Value take() { return std::move(root_); }

  void null() { slot() = Value{}; }
  void flag(bool value) { slot() = value; }
  void integer(int64_t value) { slot() = value; }
  void real(double value) { slot() = value; }
  void text(std::string_view value) { slot() = value; }
  void bytes(std::string_view value) { text(value); }
  void begin_list(size_t size) { open<Value::Array>(size); }
  void end_list() { open_.pop_back(); }
  void begin_object(size_t size) { open<Value::Object>(size); }
  void end_object() { open_.pop_back(); }
  void key(std::string_view name) {
    open_.back()->as<Value::Object>()->push_back({std::string(name), {}});
  }
  void field(std::string_view name) { key(name); }

 private:
  Value& slot() {
    if (open_.empty()) return root_;
    if (auto* items = open_.back()->as<Value::Array>()) return items->emplace_back();
    return open_.back()->as<Value::Object>()->back().value;
  }

  template <class Container>
  void open(size_t size) {
    Value& opened = slot() = Container{};
    opened.as<Container>()->reserve(size);
    open_.push_back(&opened);
  }

  Value root_;
  boost::container::small_vector<Value*, 8> open_;
};

std::optional<double> number_in(const Value& value) {
  if (const auto* integer = value.as<int64_t>()) return static_cast<double>(*integer);
  if (const auto* real = value.as<double>()) return *real;
  const std::string folded = fold(value.text());
  auto text = trim(folded);
  if (text.starts_with('+')) text.remove_prefix(1);
  if (text.ends_with('%')) text = trim(text.substr(0, text.size() - 1));
  double number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size() || !std::isfinite(number)) {
    return std::nullopt;
  }
  return number;
}

/// A scalar as its writer typed it.
std::optional<std::string> text_in(const Value& value) {
  if (const auto* text = value.as<std::string>()) return *text;
  if (value.is_null() || value.as<Value::Array>() || value.as<Value::Object>()) return std::nullopt;
  return to_json(value);
}

/// The spelling in which keys and choices are compared.
std::string plain_key(std::string_view key) {
  std::string plain = fold(trim(key));
  std::ranges::replace_if(plain, [](char each) { return each == ' ' || each == '-'; }, '_');
  return plain;
}

template <class Named>
std::vector<std::string> names_in(std::span<const Named> items) {
  std::vector<std::string> names;
  for (const auto& item : items) names.emplace_back(item.name);
  return names;
}

template <class Named>
const Named* find_named(std::span<const Named> items, std::string_view name) {
  auto found = std::ranges::find(items, name, &Named::name);
  if (found == items.end()) found = std::ranges::find(items, plain_key(name), &Named::name);
  return found == items.end() ? nullptr : &*found;
}

class Converter {
 public:
  explicit Converter(Author author) : author_(author) {}

  Diagnostics take() { return std::move(problems_); }

  void read(const Type& type, void* object, const Value& value) {
    using enum Type::Shape;
    if (value.is_null() && type.shape != optional && type.shape != any) return;
    switch (type.shape) {
      case flag:
        return read_flag(type, object, value);
      case integer:
        return read_integer(type, object, value);
      case real:
        return read_real(reflection::as<double>(object), value);
      case duration:
        return read_duration(type, object, value);
      case choice:
        return read_choice(type, object, value);
      case text:
      case bytes:
        return read_text(type, object, value);
      case any:
        reflection::as<Value>(object) = value;
        return;
      case optional:
        type.clear(object);
        if (!value.is_null()) read(*type.item, type.add(object, {}), value);
        return;
      case list:
        return read_list(type, object, value);
      case map:
      case record:
        return read_members(type, object, value);
    }
  }

 private:
  void report(Severity severity, const Value& value, std::string message) {
    constexpr size_t most_problems = 100;
    if (problems_.size() >= most_problems &&
        (severity == Severity::warning || has_errors(problems_)))
      return;
    problems_.push_back({.severity = severity, .line = value.line, .message = std::move(message)});
  }

  std::string subject() const {
    std::string path;
    for (const auto key : path_) path.append(path.empty() ? "" : ".").append(shorten(key, 40));
    return path.empty() ? "this" : '"' + path + '"';
  }

  void expected(std::string_view what, const Value& value) {
    report(Severity::error, value,
           fmt::format("{} should be {}, not {}", subject(), what, shorten(to_json(value), 40)));
  }

  void read_flag(const Type& type, void* object, const Value& value) {
    if (const auto* flag = value.as<bool>()) return type.set_integer(object, *flag);
    const auto word = plain_key(text_in(value).value_or(""));
    const bool yes = word == "true" || word == "yes" || word == "on" || word == "1";
    const bool no = word == "false" || word == "no" || word == "off" || word == "0";
    if (!yes && !no) return expected("true or false", value);
    type.set_integer(object, yes);
  }

  void read_integer(const Type& type, void* object, const Value& value) {
    constexpr double largest_exact = 9e15;
    const auto number = number_in(value);
    // In much of the world, "2.000" means two thousand.
    const auto written = trim(value.text());
    if (!number || *number != std::floor(*number) || written.ends_with(".000"))
      return expected("a whole number", value);
    const auto* exact = value.as<int64_t>();
    const bool fits = exact || std::abs(*number) <= largest_exact;
    const int64_t whole = exact ? *exact : static_cast<int64_t>(fits ? *number : 0);
    if (!fits || whole < type.lowest || whole > type.highest) {
      return expected(fmt::format("from {} to {}", type.lowest, type.highest), value);
    }
    type.set_integer(object, whole);
  }

  void read_real(double& target, const Value& value) {
    const auto number = number_in(value);
    if (!number || !std::isfinite(*number)) return expected("a number such as 2 or 1.5", value);
    target = *number;
  }

  void read_duration(const Type& type, void* object, const Value& value) {
    if (author_ == Author::program && value.as<int64_t>()) {
      return type.set_integer(object, *value.as<int64_t>());
    }
    const auto duration = parse_duration(text_in(value).value_or(""));
    if (!duration) return expected("a length of time such as 30s, 10m or 7d", value);
    type.set_integer(object, duration->count());
  }

  void read_choice(const Type& type, void* object, const Value& value) {
    const auto* choice = find_named(type.choices, text_in(value).value_or(""));
    if (!choice) return expected(join_prose(names_in(type.choices), "or"), value);
    type.set_integer(object, choice->number);
  }

  void read_text(const Type& type, void* object, const Value& value) {
    const auto text = text_in(value);
    if (!text) return expected("text", value);
    if (const auto set = type.set_text(object, *text); !set) {
      report(Severity::error, value, fmt::format("{}: {}", subject(), set.error().message));
    }
  }

  void read_list(const Type& type, void* object, const Value& value) {
    type.clear(object);
    if (const auto* items = value.as<Value::Array>()) {
      for (const auto& item : *items) read(*type.item, type.add(object, {}), item);
    } else if (value != Value("")) {
      read(*type.item, type.add(object, {}), value);
    }
  }

  void read_members(const Type& type, void* object, const Value& value) {
    const auto* members = value.as<Value::Object>();
    if (!members) return expected("an object, in { }", value);
    const bool is_map = type.shape == Type::Shape::map;
    if (is_map) type.clear(object);
    std::vector<bool> given(type.fields.size());
    for (const auto& [key, member] : *members) {
      path_.emplace_back(key);
      if (is_map) {
        read(*type.item, type.add(object, key), member);
      } else if (const auto* field = find_named(type.fields, key)) {
        auto was_given = given[static_cast<size_t>(field - type.fields.data())];
        if (was_given) report(Severity::error, member, subject() + " is given twice");
        was_given = true;
        read(*field->type, field->locate(object), member);
      } else {
        report(Severity::warning, member,
               fmt::format("unknown field {}.{}", subject(),
                           did_you_mean(key, names_in(type.fields))));
      }
      path_.pop_back();
    }
  }

  Author author_;
  std::vector<std::string_view> path_;
  Diagnostics problems_;
};

}  // namespace

Value to_value(const Type& type, const void* object) {
  ValueSink sink;
  pour(type, object, sink);
  return sink.take();
}

Diagnostics from_value(const Type& type, void* object, const Value& value, Author author) {
  Converter converter(author);
  converter.read(type, object, value);
  return converter.take();
}

}  // namespace labyrinth
