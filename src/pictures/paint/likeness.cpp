#include "pictures/paint/likeness.hpp"

#include <cmath>

#include "base/crypto.hpp"
#include "pictures/paint/scatter.hpp"

namespace labyrinth::paint {
namespace {

constexpr Spot portrait_feet{200, 496};
constexpr double neck_height = 204;
constexpr double neck_to_head = 72;

constexpr std::array<uint32_t, 9> skin_tones{0xffe2cc, 0xfbd2b0, 0xf2c39a, 0xe8b184, 0xd9a06e,
                                             0xc68a5a, 0xb0754a, 0x98603e, 0x805036};
constexpr std::array<uint32_t, 14> hair_tones{0x38304c, 0x38304c, 0x4c3430, 0x6e4630, 0x94643c,
                                              0xc49a56, 0xf2d07a, 0xece4e4, 0xa4a8c0, 0x3e5a94,
                                              0x8a5aa8, 0xec9cb4, 0x3f8f8a, 0x8c3444};
constexpr std::array<uint32_t, 7> sky_tones{0x2f3580, 0x53307a, 0x1f5a70, 0x74345e,
                                            0x2c5c52, 0x3a4c98, 0x7a4448};
constexpr std::array<uint32_t, 4> trouser_tones{0x4c4668, 0x5c4a44, 0x3c5468, 0x4a5a48};
constexpr std::array<uint32_t, 6> daemon_tones{0xffd070, 0x9ce8d8, 0xffb0c8,
                                               0xb8c8ff, 0xd0f090, 0xffa878};

template <class T>
struct Word {
  std::string_view word;
  T meaning;
};

constexpr Word<uint32_t> eye_words[] = {{"Grey", 0x9aa8bc},  {"Green", 0x54b06c},
                                        {"Amber", 0xe8a038}, {"Black", 0x3c3050},
                                        {"Blue", 0x58a0ec},  {"Mismatched", 0x58a0ec}};
constexpr Word<Spot> physique_words[] = {{"lanky", {0.8, 1.14}},    {"stout", {1.24, 0.9}},
                                         {"small", {0.86, 0.8}},    {"broad", {1.24, 1.06}},
                                         {"willowy", {0.86, 1.07}}, {"wiry", {0.82, 0.96}},
                                         {"round", {1.3, 0.97}},    {"tall", {1.02, 1.18}}};
constexpr Word<std::string_view> mark_words[] = {
    {"freckles", "freckles"}, {"white eyebrow", "eyebrow"},
    {"cowlick", "cowlick"},   {"seam", "seam"},
    {"chipped", "tooth"},     {"dimple", "dimple"},
    {"copper", "copper"},     {"rain", "rain"}};

template <class T, size_t Size>
T meaning_in(std::string_view text, const Word<T> (&words)[Size], T otherwise) {
  for (const auto& [word, meaning] : words) {
    if (text.contains(word)) return meaning;
  }
  return otherwise;
}

Color tone_from(std::span<const uint32_t> tones, Scatter& scatter) {
  return rgb(tones[static_cast<size_t>(scatter.below(static_cast<int>(tones.size())))]);
}

}  // namespace

Likeness::Likeness(const PortraitSketch& portrait) {
  Scatter scatter(portrait.seed);
  mark = meaning_in(portrait.face, mark_words, {});
  skin = tone_from(skin_tones, scatter);
  hair = tone_from(hair_tones, scatter);
  if (mark == "copper") hair = rgb(0xc8642e);
  left_eye = rgb(meaning_in(portrait.face, eye_words, uint32_t{0x96603a}));
  right_eye = portrait.face.contains("Mismatched") ? rgb(0xe8a038) : left_eye;
  cloak = parse_color(portrait.color);
  hands = skin;
  cape = cloak;
  tunic = rgb(0xeadfc8);
  legs = tone_from(trouser_tones, scatter);
  shoes = rgb(0x7a5238);
  sky = tone_from(sky_tones, scatter);
  Scatter daemon_scatter(hash_of(portrait.daemon)[0]);
  daemon = tone_from(daemon_tones, daemon_scatter);

  // The voice comes after the comma, and may be like anything.
  physique = meaning_in(portrait.bearing.substr(0, portrait.bearing.find(',')), physique_words,
                        Spot{1, 1});
  head_scale = scatter(0.98, 1.05);
  head_tilt = scatter(-0.09, 0.09);
  eye_gap = scatter(37, 43);

  for (const auto& worn : portrait.worn) {
    const Color color = parse_color(worn.color);
    if (worn.slot == "body") tunic = worn.plain ? shade(mix(color, cloak, 0.25), 0.35) : color;
    if (worn.slot == "back") cape = shade(color, -0.2);
    if (worn.slot == "wrists") hands = color;
    if (worn.slot == "legs") legs = color;
    if (worn.slot == "feet") shoes = color;
  }
  if (portrait.alive) return;
  for (Color* color : {&skin, &hands, &hair, &cloak, &cape, &tunic, &legs, &shoes})
    *color = mix(*color, rgb(0xcedeff), 0.68);
}

Spot Likeness::on_body(Spot spot) const {
  return {portrait_feet.x + spot.x * physique.x, portrait_feet.y + spot.y * physique.y};
}

Spot Likeness::on_head(Spot spot) const {
  const Spot neck = on_body({0, -neck_height});
  const double x = spot.x * head_scale, y = (spot.y - neck_to_head) * head_scale;
  return {neck.x + x * std::cos(head_tilt) - y * std::sin(head_tilt),
          neck.y + x * std::sin(head_tilt) + y * std::cos(head_tilt)};
}

}  // namespace labyrinth::paint
