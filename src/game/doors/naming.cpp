#include "game/doors/naming.hpp"

#include "base/text.hpp"

namespace labyrinth {

Result<CardId> pick_named(std::span<const Nameable> known, std::string_view text,
                          std::string_view code, std::string_view lack, std::string_view remedy) {
  const std::string wanted = slug(text);
  for (const auto& each : known) {
    if (each.id.text == text) return each.id;
  }
  for (const auto& each : known) {
    if (slug(each.name) == wanted || slug(each.id) == wanted) return each.id;
  }
  std::vector<std::string> names;
  for (const auto& each : known) {
    if (!wanted.empty() && ('-' + slug(each.name)).contains('-' + wanted)) return each.id;
    names.push_back(each.name);
  }
  const std::string near_miss = did_you_mean(text, names);
  return fail(code, "{} \"{}\".{}", lack, text,
              near_miss.empty() ? fmt::format(" {}", remedy) : near_miss);
}

}  // namespace labyrinth
