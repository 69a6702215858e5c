#include "pictures/paint/collage.hpp"

#include <fmt/core.h>

#include "base/crypto.hpp"

namespace labyrinth::paint {

Collage::Collage(std::string_view art, uint64_t seed) : seed_(seed) {
  constexpr std::string_view opening = "\n<g id=\"", closing = "\n</g>";
  for (size_t at = art.find(opening); at != std::string_view::npos;
       at = art.find(opening, at + 1)) {
    std::string_view part = art.substr(at + opening.size());
    part = part.substr(0, part.find(closing));
    parts_[part.substr(0, part.find('"'))] = part.substr(part.find('>') + 1);
  }
}

std::string Collage::choose(std::string_view feature) const {
  std::pair<Digest, std::string_view> best;
  const std::string prefix = std::string(feature) + '-';
  for (const auto& [id, part] : parts_) {
    if (id.starts_with(prefix))
      best = std::max(best, {hash_of(fmt::format("{}/{}", seed_, id)), id});
  }
  return std::string(best.second);
}

void Collage::add(std::string_view id, Color main, Color second, std::string_view transform) {
  const auto part = parts_.find(id);
  if (part == parts_.end()) return;
  body_ += fmt::format(R"(<g fill="{}" color="{}" transform="{}">{}</g>)", hex_of(main),
                       hex_of(second), transform.empty() ? "scale(1)" : transform, part->second);
}

void Collage::add_pair(std::string_view id, Color main) {
  add(id, main);
  add(id, main, {}, "scale(-1 1)");
}

void Collage::begin(std::string_view transform) {
  body_ += fmt::format(R"(</g><g stroke="#241634" stroke-width="5" stroke-linejoin="round" )"
                       R"(stroke-linecap="round" transform="{}">)",
                       transform);
}

std::string Collage::svg() const {
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 520">{}</g></svg>)", body_);
}

}  // namespace labyrinth::paint
