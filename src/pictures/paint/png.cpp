#include "pictures/paint/png.hpp"

#include <libdeflate.h>

namespace labyrinth::paint {
namespace {

void append_number(std::string& bytes, size_t number) {
  for (int shift = 24; shift >= 0; shift -= 8) bytes += static_cast<char>(number >> shift);
}

void append_chunk(std::string& png, std::string_view name, std::string_view content) {
  append_number(png, content.size());
  const size_t start = png.size();
  png.append(name).append(content);
  append_number(png, libdeflate_crc32(0, &png[start], png.size() - start));
}

/// Unfiltered: pictures made of repeated stamps pack best as they are.
std::string scanlines_of(const Canvas& canvas) {
  const auto pixels = canvas.pixels();
  const auto width = static_cast<size_t>(canvas.width());
  std::string lines(pixels.size() * 3 + pixels.size() / width, '\0');
  char* out = lines.data();
  for (const uint32_t *pixel = pixels.data(), *end = pixel + pixels.size(); pixel != end;) {
    ++out;
    for (const uint32_t* row_end = pixel + width; pixel != row_end; out += 3) {
      const uint32_t argb = *pixel++;
      out[0] = static_cast<char>(argb >> 16);
      out[1] = static_cast<char>(argb >> 8);
      out[2] = static_cast<char>(argb);
    }
  }
  return lines;
}

std::string deflated(std::string_view bytes) {
  thread_local const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)>
      compressor(libdeflate_alloc_compressor(1), libdeflate_free_compressor);
  const size_t room = libdeflate_zlib_compress_bound(compressor.get(), bytes.size());
  const auto packed = std::make_unique_for_overwrite<char[]>(room);
  return {packed.get(), libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(),
                                                 packed.get(), room)};
}

}  // namespace

// Packing is most of a picture's cost, and Cairo's own writer spends many times as long on it.
std::string to_png(const Canvas& canvas) {
  constexpr std::string_view eight_bit_rgb("\x08\x02\0\0\0", 5);
  std::string header;
  append_number(header, static_cast<size_t>(canvas.width()));
  append_number(header, static_cast<size_t>(canvas.height()));
  std::string png = "\x89PNG\r\n\x1a\n";
  append_chunk(png, "IHDR", header.append(eight_bit_rgb));
  append_chunk(png, "IDAT", deflated(scanlines_of(canvas)));
  append_chunk(png, "IEND", {});
  return png;
}

}  // namespace labyrinth::paint
