#pragma once

#include "raster/raster.hpp"

namespace labyrinth::raster {

inline constexpr std::string_view png_signature = "\x89PNG\r\n\x1a\n";

Result<Image> decode_png(std::string_view file);
Result<Image> decode_jpeg(std::string_view file);

/// The only way to get room for a file's pixels, given the size that its header claims.
Result<Image> blank_image(uint32_t width, uint32_t height);

std::unexpected<Error> damaged(std::string_view format, std::string_view cause);

}  // namespace labyrinth::raster
