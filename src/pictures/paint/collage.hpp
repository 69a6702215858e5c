#pragma once

#include <map>

#include "pictures/paint/color.hpp"

namespace labyrinth::paint {

/// Puts an SVG document together from the parts in `art/portrait.svg`.
class Collage {
 public:
  /// `art` must outlive it.
  Collage(std::string_view art, uint64_t seed);

  /// The id of this seed's part for a feature. A part that is added to the art changes only the
  /// looks of those who get it.
  std::string choose(std::string_view feature) const;

  /// Does nothing if there is no such part.
  void add(std::string_view id, Color main = {}, Color second = {},
           std::string_view transform = {});
  void add_pair(std::string_view id, Color main = {});

  /// Parts are outlined, and moved by `transform`, from now on.
  void begin(std::string_view transform);

  std::string svg() const;

 private:
  std::map<std::string_view, std::string_view> parts_;
  uint64_t seed_;
  std::string body_ = "<g>";
};

}  // namespace labyrinth::paint
