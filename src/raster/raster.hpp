#pragma once

#include <cstdint>
#include <vector>

#include "base/result.hpp"

// Images that strangers send: measured before they are decoded, and kept only as pixels.
namespace labyrinth::raster {

inline constexpr int longest_side_read = 2048;

struct Image {
  int width = 0;
  int height = 0;
  std::vector<uint8_t> rgba;  ///< Row by row, and not premultiplied.
};

/// Reads a PNG or a JPEG. The error's code is `bad_image` or `image_too_large`.
Result<Image> decode(std::string_view file);

/// Shrunk, if need be, until no side is longer.
Image fit_within(Image image, int side);

/// Holds the visible pixels and nothing else.
std::string encode_png(Image image);

/// The CID that IPFS gives these bytes as one block: version 1, raw, SHA-256, in base32.
std::string content_address(std::string_view bytes);

}  // namespace labyrinth::raster
