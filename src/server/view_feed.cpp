#include "server/view_feed.hpp"

#include <algorithm>

namespace labyrinth {

std::string ViewFeed::snapshot(const ViewParts& parts) {
  held_.clear();
  for (const auto& [name, json] : parts) held_.push_back({name, json});
  return fmt::format(R"({{"type":"snapshot","seq":{},"view":{}}})", ++seq_, parts.json());
}

std::optional<std::string> ViewFeed::delta(const ViewParts& parts, ViewScope scope) {
  std::string patch = "{}";
  for (const auto& [name, json] : parts) {
    const auto held = std::ranges::find(held_, name, &Held::name);
    if (held == held_.end()) {
      add_member(patch, name, *json);
      held_.push_back({name, json});
    } else if (held->json != json && held->object.text != *json) {
      const std::string change = patch_to(held->object, *json);
      if (change != "{}") add_member(patch, name, change);
      held->json = json;
    }
  }
  std::erase_if(held_, [&](const Held& held) {
    const bool gone = scope == ViewScope::whole && !parts.find(held.name);
    if (gone) add_member(patch, held.name, "null");
    return gone;
  });
  if (patch == "{}") return std::nullopt;
  return fmt::format(R"({{"type":"delta","seq":{},"patch":{}}})", ++seq_, patch);
}

}  // namespace labyrinth
