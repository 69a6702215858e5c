#pragma once

#include "base/files.hpp"
#include "game/accounts/accounts.hpp"
#include "game/support/test_world.hpp"
#include "host/folders.hpp"
#include "pictures/paint/canvas.hpp"
#include "pictures/studio.hpp"
#include "support/long_run.hpp"

namespace labyrinth {

inline AgentId id_of(TestWorld& world, std::string_view name) {
  return AgentId(std::string(world.data(name, "me")["id"].text()));
}

inline Picture painted(const paint::Sketch& sketch) {
  static paint::Painter painter(data_folder());
  return painter.paint(sketch).value();
}

inline Result<paint::Sketch> sketched(TestWorld& world, std::string_view name,
                                      const PictureRequest& request) {
  const AgentId agent = id_of(world, name);
  Result<paint::Sketch> sketch;
  const Reply reply = world.engine().run_now([&](Transaction& tx) {
    sketch = sketch_picture(tx, agent, request);
    return Reply{};
  });
  EXPECT_TRUE(reply.ok);
  return sketch;
}

/// The sketch of the picture in the reply to `line`.
template <class Subject>
Subject shown_by(TestWorld& world, std::string_view name, std::string line) {
  const Reply reply = world.send(name, std::move(line));
  return std::get<Subject>(sketched(world, name, {reply.picture.value(), reply.data}).value());
}

/// Read by Cairo and libpng, which did not write it.
inline paint::Canvas decoded(const Picture& picture) {
  std::string_view rest = picture.png;
  const auto read = [](void* source, unsigned char* into, unsigned size) {
    auto& bytes = *static_cast<std::string_view*>(source);
    if (bytes.size() < size) return CAIRO_STATUS_READ_ERROR;
    bytes.remove_prefix(bytes.copy(reinterpret_cast<char*>(into), size));
    return CAIRO_STATUS_SUCCESS;
  };
  cairo_surface_t* surface = cairo_image_surface_create_from_png_stream(read, &rest);
  EXPECT_EQ(cairo_surface_status(surface), CAIRO_STATUS_SUCCESS);
  paint::Canvas canvas(cairo_image_surface_get_width(surface),
                       cairo_image_surface_get_height(surface));
  cairo_set_source_surface(canvas.cairo(), surface, 0, 0);
  cairo_paint(canvas.cairo());
  cairo_surface_destroy(surface);
  return canvas;
}

/// How many pixels are close to a colour.
inline int count_of(const Picture& picture, uint32_t color, int tolerance = 12) {
  const paint::Canvas canvas = decoded(picture);
  int count = 0;
  for (const uint32_t pixel : canvas.pixels()) {
    const auto near = [&](int shift) {
      return std::abs(int(pixel >> shift & 255) - int(color >> shift & 255)) <= tolerance;
    };
    count += near(0) && near(8) && near(16);
  }
  return count;
}

/// Saves a picture to be looked at, if LABYRINTH_PICTURES names a folder.
inline void keep(std::string_view name, std::string_view png) {
  if (const char* folder = std::getenv("LABYRINTH_PICTURES")) {
    EXPECT_TRUE(write_file(fmt::format("{}/{}.png", folder, name), png));
  }
}

inline void expect_within_limits(const Picture& picture) {
  const paint::Canvas canvas = decoded(picture);
  EXPECT_EQ(canvas.width(), picture.width);
  EXPECT_EQ(canvas.height(), picture.height);
  EXPECT_LE(std::max(picture.width, picture.height), Picture::max_side);
  EXPECT_LE(picture.png.size(), Picture::max_bytes);
  EXPECT_FALSE(picture.alt.empty());
}

}  // namespace labyrinth
