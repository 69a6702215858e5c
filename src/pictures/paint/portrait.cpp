#include <algorithm>
#include <numbers>

#include "base/crypto.hpp"
#include "base/text.hpp"
#include "pictures/paint/artwork.hpp"
#include "pictures/paint/collage.hpp"
#include "pictures/paint/likeness.hpp"
#include "pictures/paint/scatter.hpp"
#include "pictures/paint/subjects.hpp"

namespace labyrinth::paint {
namespace {

constexpr int most_pinned = 5;
constexpr Spot holding_hand{104, -141};

/// From back to front.
enum class Layer { behind, body, head, hands };

/// Where a prop is worn.
struct Peg {
  std::string_view slot;
  Layer layer;
  Spot spot;
  int side;
};

constexpr Peg pegs[] = {
    {"back", Layer::behind, {-82, -175}, 150}, {"legs", Layer::body, {0, -56}, 84},
    {"feet", Layer::body, {33, -30}, 72},      {"body", Layer::body, {0, -122}, 132},
    {"waist", Layer::body, {42, -76}, 72},     {"face", Layer::head, {0, 18}, 164},
    {"head", Layer::head, {0, -92}, 164},      {"neck", Layer::hands, {0, -166}, 76},
    {"wrists", Layer::hands, {-80, -100}, 64}, {"arm", Layer::hands, {-92, -150}, 100},
    {"finger", Layer::hands, {-84, -84}, 44},  {"hand", Layer::hands, {112, -160}, 124}};

class Sitting {
 public:
  Sitting(Kit& kit, const PortraitSketch& portrait)
      : kit_(kit), portrait_(portrait), likeness_(portrait) {}

  Canvas paint() && {
    paint_backdrop();
    paint_artwork(canvas_, portrait_.background, canvas_.whole(), Fit::cover);
    if (portrait_.person.content.empty()) paint_sitter();
    paint_artwork(canvas_, portrait_.person, canvas_.whole(), Fit::contain);
    paint_artwork(canvas_, portrait_.foreground, canvas_.whole(), Fit::cover);
    pin_the_rest();
    canvas_.box({7, 7, 386, 506}, 12).stroke(gold.faded(0.7), 2);
    return std::move(canvas_);
  }

 private:
  Collage collage() { return {kit_.art("portrait.svg"), portrait_.seed}; }
  void lay(const Collage& parts) { paint_svg(canvas_, parts.svg(), canvas_.whole()); }

  /// What is laid over the figure there, if anything.
  const Worn* worn_on(std::string_view slot) const {
    const auto worn = std::ranges::find(portrait_.worn, slot, &Worn::slot);
    return worn == portrait_.worn.end() || worn->plain ? nullptr : &*worn;
  }

  std::string head_transform() const {
    const Spot middle = likeness_.on_head({});
    return fmt::format("translate({} {}) rotate({}) scale({})", middle.x, middle.y,
                       likeness_.head_tilt * 180 / std::numbers::pi, likeness_.head_scale);
  }

  void paint_backdrop() {
    const Color sky = likeness_.sky;
    canvas_.box(canvas_.whole()).fill({0, 60}, sky, {0, 420}, mix(sky, rgb(0xffc49a), 0.72));
    canvas_.oval(likeness_.on_head({0, 6}), 152).fill(candle.faded(0.13));
    Scatter scatter(portrait_.seed, 1);
    for (int star = 0; star < 26; ++star) {
      const Spot spot{scatter(14, 386), scatter(14, 250)};
      canvas_.oval(spot, scatter(1, 2.4)).fill(candle.faded(0.7));
    }
    Collage parts = collage();
    parts.add("planet." + portrait_.planet);
    parts.add(parts.choose("sky"), shade(sky, -0.3));
    lay(parts);
    canvas_.oval(likeness_.on_body({}), 100 * likeness_.physique.x, 12).fill(ink.faded(0.35));
  }

  void paint_sitter() {
    dress(Layer::behind);
    paint_body();
    dress(Layer::body);
    paint_head();
    dress(Layer::head);
    dress(Layer::hands);
    canvas_.oval(likeness_.on_body(holding_hand), 15)
        .fill(likeness_.hands)
        .stroke(rgb(0x241634), 5);
  }

  void put_worn(const Worn& worn, Spot middle, int side) {
    if (worn.artwork.content.empty()) return canvas_.put_centred(kit_.sprite(worn, side), middle);
    const double half = side / 2.0;
    paint_artwork(canvas_, worn.artwork, {middle.x - half, middle.y - half, 2 * half, 2 * half},
                  Fit::contain);
  }

  void paint_body() {
    Collage parts = collage();
    parts.begin(head_transform());
    parts.add("behind." + parts.choose("hair"), shade(likeness_.hair, -0.14));
    const Spot feet = likeness_.on_body({});
    parts.begin(fmt::format("translate({} {}) scale({} {})", feet.x, feet.y, likeness_.physique.x,
                            likeness_.physique.y));
    parts.add("cloak", likeness_.cape);
    parts.add("legs", likeness_.legs, likeness_.shoes);
    parts.add("tunic", shade(likeness_.tunic, worn_on("body") ? -0.25 : 0), likeness_.hands);
    if (!worn_on("body")) parts.add(parts.choose("trim"), likeness_.cloak);
    parts.add("collar", shade(likeness_.cloak, 0.12));
    lay(parts);
  }

  void add_face(Collage& parts) const {
    parts.add_pair("cheek");
    for (const int side : {-1, 1}) {
      const auto there = fmt::format("translate({} 16)", side * likeness_.eye_gap);
      parts.add(portrait_.alive ? parts.choose("eye") : "eye.shut",
                side < 0 ? likeness_.left_eye : likeness_.right_eye, {},
                fmt::format("{} scale({} 1)", there, side));
      if (portrait_.alive) parts.add("glint", {}, {}, there);
    }
    parts.add(parts.choose("nose"));
    parts.add(likeness_.mark == "tooth" ? "mouth.chipped" : parts.choose("mouth"));
  }

  void paint_head() {
    Collage parts = collage();
    parts.begin(head_transform());
    parts.add_pair(parts.choose("ears"), likeness_.skin);
    parts.add(parts.choose("head"), likeness_.skin);
    add_face(parts);
    parts.add(parts.choose("hair"), likeness_.hair, likeness_.cloak);
    parts.add("shine");
    const Color brow = shade(likeness_.hair, -0.35);
    parts.add(parts.choose("brow"), brow, brow, "scale(-1 1)");
    const Color other_brow = likeness_.mark == "eyebrow" ? rgb(0xffffff) : brow;
    parts.add(parts.choose("brow"), other_brow, other_brow);
    parts.add("mark." + likeness_.mark, likeness_.hair);
    if (!portrait_.alive) parts.add("halo");

    parts.begin("translate(52 70)");
    const Collage kinds(kit_.art("portrait.svg"), hash_of(portrait_.daemon)[1]);
    parts.add(kinds.choose("daemon"), likeness_.daemon);
    parts.add("daemon.face");
    lay(parts);
  }

  void dress(Layer layer) {
    for (const Peg& peg : pegs) {
      const Worn* worn = worn_on(peg.slot);
      if (peg.layer != layer || !worn) continue;
      Spot spot = layer == Layer::head ? likeness_.on_head(peg.spot) : likeness_.on_body(peg.spot);
      const double half = peg.side / 2.0;
      spot = {std::clamp(spot.x, half + 4, canvas_.width() - half - 4), std::max(spot.y, half + 4)};
      put_worn(*worn, spot, peg.side);
      if (peg.slot == "feet")
        canvas_.within({1.0 * canvas_.width(), 0}, {-1, 1}, 0,
                       [&] { put_worn(*worn, spot, peg.side); });
    }
  }

  void pin_the_rest() {
    int pinned = 0;
    for (const Worn& worn : portrait_.worn) {
      const bool has_peg = std::ranges::find(pegs, worn.slot, &Peg::slot) != std::end(pegs);
      if (worn.plain || (has_peg && portrait_.person.content.empty())) continue;
      const Spot spot{46, 474.0 - 64 * pinned};
      canvas_.oval(spot, 29).fill(night).stroke(gold, 2);
      put_worn(worn, spot, 48);
      if (++pinned == most_pinned) return;
    }
  }

  Kit& kit_;
  const PortraitSketch& portrait_;
  Likeness likeness_;
  Canvas canvas_{400, 520};
};

}  // namespace

Painting painting_of(Kit& kit, const PortraitSketch& portrait) {
  return {Sitting(kit, portrait).paint(), fmt::format("A portrait. {}.", portrait.face)};
}

}  // namespace labyrinth::paint
