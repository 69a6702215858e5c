#include "engine/view.hpp"

#include <algorithm>

namespace labyrinth {

void add_member(std::string& object, std::string_view name, std::string_view json) {
  object.pop_back();
  object.append(object.size() > 1 ? ",\"" : "\"").append(name).append("\":").append(json) += '}';
}

ViewParts::ViewParts(const Value& tree) {
  for (const auto& [name, part] : *tree.as<Value::Object>()) set(name, part);
}

void ViewParts::share(std::string_view name, SharedJson json) {
  constexpr size_t usual_count = 16;
  parts_.reserve(usual_count);
  if (const auto known = std::ranges::find(parts_, name, &Named::name); known != parts_.end()) {
    known->json = std::move(json);
  } else {
    parts_.push_back({std::string(name), std::move(json)});
  }
}

void ViewParts::set_empty(std::string_view name) {
  static const SharedJson empty = share_text("{}");
  share(name, empty);
}

const std::string* ViewParts::find(std::string_view name) const {
  const auto found = std::ranges::find(parts_, name, &Named::name);
  return found == parts_.end() ? nullptr : found->json.get();
}

Value ViewParts::read(std::string_view name) const {
  const std::string* part = find(name);
  return part ? parse_json(*part).value() : Value();
}

std::string ViewParts::json() const {
  std::string object = "{}";
  for (const auto& [name, part] : parts_) add_member(object, name, *part);
  return object;
}

Value ViewParts::read() const {
  return parse_json(json()).value();
}

}  // namespace labyrinth
