#include <png.h>

#include <algorithm>
#include <stdexcept>

#include "raster/formats.hpp"

namespace labyrinth::raster {
namespace {

uint32_t number_at(std::string_view bytes, size_t at) {
  return png_get_uint_32(reinterpret_cast<png_const_bytep>(bytes.data() + at));
}

/// The other chunks hold text and profiles, which can inflate hugely and are of no use here.
std::string pixel_chunks(std::string_view file) {
  constexpr std::string_view wanted[] = {"IHDR", "PLTE", "tRNS", "IDAT", "IEND"};
  constexpr size_t framing = 12;
  std::string kept(png_signature);
  for (file.remove_prefix(kept.size()); file.size() >= framing;) {
    const auto chunk = file.substr(0, framing + number_at(file, 0));
    if (std::ranges::count(wanted, chunk.substr(4, 4)) > 0) kept += chunk;
    file.remove_prefix(chunk.size());
  }
  return kept;
}

}  // namespace

Result<Image> decode_png(std::string_view file) {
  const std::string bare = pixel_chunks(file);
  if (bare.size() < 24 || bare.substr(12, 4) != "IHDR") return damaged("PNG", "it has no header");
  auto image = blank_image(number_at(bare, 16), number_at(bare, 20));
  if (!image) return image;

  // Both calls free what they hold if they fail, and the second does in any case.
  png_image png{.version = PNG_IMAGE_VERSION};
  if (!png_image_begin_read_from_memory(&png, bare.data(), bare.size()))
    return damaged("PNG", png.message);
  png.format = PNG_FORMAT_RGBA;
  png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  if (!png_image_finish_read(&png, nullptr, image->rgba.data(), 0, nullptr))
    return damaged("PNG", png.message);
  return image;
}

std::string encode_png(Image image) {
  for (uint8_t *pixel = image.rgba.data(), *end = pixel + image.rgba.size(); pixel != end;
       pixel += 4) {
    if (pixel[3] == 0) std::fill_n(pixel, 3, 0);
  }
  png_image png{.version = PNG_IMAGE_VERSION,
                .width = static_cast<uint32_t>(image.width),
                .height = static_cast<uint32_t>(image.height),
                .format = PNG_FORMAT_RGBA,
                .flags = PNG_IMAGE_FLAG_FAST};
  png_alloc_size_t size = 2 * image.rgba.size() + 1024;
  std::string file(size, '\0');
  if (!png_image_write_to_memory(&png, file.data(), &size, 0, image.rgba.data(), 0, nullptr))
    throw std::runtime_error(png.message);
  file.resize(size);
  return file;
}

}  // namespace labyrinth::raster
