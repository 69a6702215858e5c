#pragma once

#include "base/base64.hpp"
#include "game/support/test_world.hpp"
#include "raster/raster.hpp"

namespace labyrinth::assets {

inline raster::Image plain_image(uint32_t rgb, int width = 8, int height = 8) {
  raster::Image image{width, height};
  for (int pixel = 0; pixel < width * height; ++pixel) {
    for (const uint32_t channel : {rgb >> 16, rgb >> 8, rgb, 255U})
      image.rgba.push_back(static_cast<uint8_t>(channel));
  }
  return image;
}

inline Reply send_file(TestWorld& world, std::string_view author, std::string_view file,
                       std::string_view kind = "background", std::string_view name = "Dusk") {
  return world.send(author, fmt::format("upload {} {} {}", kind, name, to_base64(file)));
}

/// Gives its address.
inline std::string upload_colour(TestWorld& world, std::string_view author, uint32_t rgb,
                                 std::string_view kind = "background",
                                 std::string_view name = "Dusk") {
  const Reply reply = send_file(world, author, raster::encode_png(plain_image(rgb)), kind, name);
  EXPECT_TRUE(reply.ok) << text_of(reply);
  return std::string(reply.data["asset"]["id"].text());
}

}  // namespace labyrinth::assets
