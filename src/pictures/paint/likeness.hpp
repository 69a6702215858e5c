#pragma once

#include "pictures/paint/canvas.hpp"
#include "pictures/paint/sketch.hpp"

namespace labyrinth::paint {

/// The colours and proportions of a portrait. They agree with the words that describe the agent.
struct Likeness {
  explicit Likeness(const PortraitSketch& portrait);

  /// Where a point of the body's or the head's parts falls in the picture.
  Spot on_body(Spot spot) const;
  Spot on_head(Spot spot) const;

  Color skin;
  Color hair;
  Color left_eye;
  Color right_eye;
  Color hands;
  Color cloak;
  Color cape;
  Color tunic;
  Color legs;
  Color shoes;
  Color sky;
  Color daemon;

  Spot physique;  ///< How much wider and taller than the parts.
  double head_scale = 1;
  double head_tilt = 0;  ///< In radians.
  double eye_gap = 0;
  std::string mark;  ///< Such as `freckles`.
};

}  // namespace labyrinth::paint
