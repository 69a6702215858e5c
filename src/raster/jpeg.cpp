#include <csetjmp>
#include <cstdio>

#include "raster/formats.hpp"

// It needs <cstdio> before it.
#include <jpeglib.h>

namespace labyrinth::raster {
namespace {

/// A progressive file passes over all its pixels in each scan, and usually has about ten.
constexpr int most_scans = 30;

/// libjpeg reports a fault by a jump, so no function that it can leave holds a destructor.
class JpegReader {
 public:
  JpegReader() {
    jpeg_.err = jpeg_std_error(&errors_);
    jpeg_.client_data = this;
    errors_.error_exit = give_up;
    errors_.emit_message = [](j_common_ptr common, int level) {
      if (level < 0) give_up(common);
    };
    progress_.progress_monitor = count_scans;
  }
  JpegReader(const JpegReader&) = delete;
  ~JpegReader() { jpeg_destroy_decompress(&jpeg_); }

  Result<Image> read(std::string_view file) {
    if (!read_header(file)) return damaged("JPEG", cause_);
    auto image = blank_image(jpeg_.image_width, jpeg_.image_height);
    if (image && !read_pixels(image->rgba.data())) return damaged("JPEG", cause_);
    return image;
  }

 private:
  static void give_up(j_common_ptr common) {
    auto& reader = *static_cast<JpegReader*>(common->client_data);
    common->err->format_message(common, reader.cause_);
    std::longjmp(reader.way_out_, 1);
  }

  static void count_scans(j_common_ptr common) {
    auto& reader = *static_cast<JpegReader*>(common->client_data);
    if (reader.jpeg_.input_scan_number <= most_scans) return;
    std::snprintf(reader.cause_, sizeof reader.cause_, "it has over %d scans", most_scans);
    std::longjmp(reader.way_out_, 1);
  }

  bool read_header(std::string_view file) {
    if (setjmp(way_out_) != 0) return false;
    jpeg_create_decompress(&jpeg_);
    jpeg_.progress = &progress_;
    jpeg_mem_src(&jpeg_, reinterpret_cast<const unsigned char*>(file.data()), file.size());
    jpeg_read_header(&jpeg_, TRUE);
    return true;
  }

  bool read_pixels(uint8_t* rgba) {
    if (setjmp(way_out_) != 0) return false;
    jpeg_.out_color_space = JCS_EXT_RGBA;
    jpeg_start_decompress(&jpeg_);
    while (jpeg_.output_scanline < jpeg_.output_height) {
      JSAMPROW row = rgba + size_t{4} * jpeg_.output_width * jpeg_.output_scanline;
      jpeg_read_scanlines(&jpeg_, &row, 1);
    }
    return true;
  }

  jpeg_decompress_struct jpeg_{};
  jpeg_error_mgr errors_{};
  jpeg_progress_mgr progress_{};
  std::jmp_buf way_out_{};
  char cause_[JMSG_LENGTH_MAX]{};
};

}  // namespace

Result<Image> decode_jpeg(std::string_view file) {
  return JpegReader().read(file);
}

}  // namespace labyrinth::raster
