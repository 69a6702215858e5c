#include "server/view_feed.hpp"

#include "base/json.hpp"

namespace labyrinth {

std::string ViewFeed::snapshot(Value parts) {
  held_ = std::move(parts);
  return fmt::format(R"({{"type":"snapshot","seq":{},"view":{}}})", ++seq_, to_json(held_));
}

std::optional<std::string> ViewFeed::delta(Value parts, ViewScope scope) {
  Value patch;
  if (scope == ViewScope::whole) {
    patch = merge_patch(held_, parts);
    held_ = std::move(parts);
  } else {
    patch = merge_surroundings(std::move(parts));
  }
  if (patch.size() == 0) return std::nullopt;
  return fmt::format(R"({{"type":"delta","seq":{},"patch":{}}})", ++seq_, to_json(patch));
}

Value ViewFeed::merge_surroundings(Value parts) {
  Value::Object before;
  for (auto& [name, part] : *held_.as<Value::Object>()) {
    if (parts.find(name)) before.push_back({name, std::move(part)});
  }
  Value patch = merge_patch(std::move(before), parts);
  for (auto& [name, part] : *parts.as<Value::Object>()) held_.set(name, std::move(part));
  return patch;
}

}  // namespace labyrinth
