#include "raster/raster.hpp"

#include <sodium.h>

#include <algorithm>
#include <array>

#include "raster/formats.hpp"

namespace labyrinth::raster {
namespace {

/// Colours count by their opacity, so that what is transparent stains no edge.
void append_average(std::vector<uint8_t>& out, const Image& image, int left, int right, int top,
                    int bottom) {
  uint64_t sums[4] = {};
  for (int y = top; y < bottom; ++y) {
    const uint8_t* pixel = image.rgba.data() + ptrdiff_t{4} * (y * image.width + left);
    for (int x = left; x < right; ++x, pixel += 4) {
      for (int channel = 0; channel < 3; ++channel)
        sums[channel] += uint64_t{pixel[channel]} * pixel[3];
      sums[3] += pixel[3];
    }
  }
  for (int channel = 0; channel < 3; ++channel)
    out.push_back(static_cast<uint8_t>(sums[channel] / std::max<uint64_t>(sums[3], 1)));
  const int area = (right - left) * (bottom - top);
  out.push_back(static_cast<uint8_t>(sums[3] / static_cast<uint64_t>(area)));
}

}  // namespace

std::unexpected<Error> damaged(std::string_view format, std::string_view cause) {
  return fail("bad_image", "That {} cannot be read ({}). Save it again, and send that.", format,
              cause);
}

Result<Image> blank_image(uint32_t width, uint32_t height) {
  if (std::max(width, height) > uint32_t{longest_side_read}) {
    return fail("image_too_large",
                "That image says it is {} by {} pixels, and the most is {} a side. Scale it down.",
                width, height, longest_side_read);
  }
  if (width == 0 || height == 0) return damaged("image", "it has no pixels");
  return Image{static_cast<int>(width), static_cast<int>(height),
               std::vector<uint8_t>(size_t{4} * width * height)};
}

Result<Image> decode(std::string_view file) {
  if (file.starts_with(png_signature)) return decode_png(file);
  if (file.starts_with("\xff\xd8\xff")) return decode_jpeg(file);
  return fail("bad_image", "That is not a PNG or a JPEG. Export it as one of those.");
}

Image fit_within(Image image, int side) {
  const int longest = std::max(image.width, image.height);
  if (longest <= side) return image;
  Image fitted{std::max(1, image.width * side / longest),
               std::max(1, image.height * side / longest)};
  for (int y = 0; y < fitted.height; ++y) {
    for (int x = 0; x < fitted.width; ++x) {
      append_average(fitted.rgba, image, x * image.width / fitted.width,
                     (x + 1) * image.width / fitted.width, y * image.height / fitted.height,
                     (y + 1) * image.height / fitted.height);
    }
  }
  return fitted;
}

std::string content_address(std::string_view bytes) {
  constexpr std::string_view digits = "abcdefghijklmnopqrstuvwxyz234567";
  std::array<uint8_t, 4 + crypto_hash_sha256_BYTES> cid{0x01, 0x55, 0x12, 0x20};
  crypto_hash_sha256(&cid[4], reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size());
  std::string text = "b";
  uint32_t bits = 0;
  int waiting = 0;
  for (const uint8_t byte : cid) {
    bits = bits << 8 | byte;
    for (waiting += 8; waiting >= 5; waiting -= 5) text += digits[bits >> (waiting - 5) & 31];
  }
  return text + digits[bits << (5 - waiting) & 31];
}

}  // namespace labyrinth::raster
