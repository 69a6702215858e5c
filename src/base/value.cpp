#include "base/value.hpp"

#include <algorithm>

namespace labyrinth {
namespace {

const Value& null_value() {
  static const Value null;
  return null;
}

}  // namespace

Value::Value() = default;
Value::Value(bool flag) : content_(flag) {}
Value::Value(int64_t number) : content_(number) {}
Value::Value(int number) : content_(int64_t{number}) {}
Value::Value(double number) : content_(number) {}
Value::Value(std::string text) : content_(std::move(text)) {}
Value::Value(std::string_view text) : content_(std::string(text)) {}
Value::Value(const char* text) : content_(std::string(text)) {}
Value::Value(Array items) : content_(std::move(items)) {}
Value::Value(Object members) : content_(std::move(members)) {}
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

std::string_view Value::text() const {
  const auto* string = as<std::string>();
  return string ? std::string_view(*string) : std::string_view();
}

const Value* Value::find(std::string_view key) const {
  const auto* members = as<Object>();
  if (!members) return nullptr;
  const auto found = std::ranges::find(*members, key, &Member::key);
  return found == members->end() ? nullptr : &found->value;
}

const Value& Value::operator[](std::string_view key) const {
  const auto* found = find(key);
  return found ? *found : null_value();
}

const Value& Value::at(size_t index) const {
  const auto* items = as<Array>();
  return items && index < items->size() ? (*items)[index] : null_value();
}

size_t Value::size() const {
  if (const auto* items = as<Array>()) return items->size();
  const auto* members = as<Object>();
  return members ? members->size() : 0;
}

Value& Value::set(std::string_view key, Value value) {
  if (!as<Object>()) content_ = Object{};
  auto& members = *as<Object>();
  if (const auto found = std::ranges::find(members, key, &Member::key); found != members.end()) {
    found->value = std::move(value);
  } else {
    members.push_back({std::string(key), std::move(value)});
  }
  return *this;
}

void Value::erase(std::string_view key) {
  if (auto* members = as<Object>()) {
    std::erase_if(*members, [&](const Member& member) { return member.key == key; });
  }
}

bool Value::operator==(const Value& other) const {
  return content_ == other.content_;
}

}  // namespace labyrinth
