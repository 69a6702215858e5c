#include <cstdio>

#include "game/assets/asset.hpp"
#include "game/assets/easel.hpp"

// It needs <cstdio> before it.
#include <jpeglib.h>

namespace labyrinth::assets {
namespace {

std::string jpeg_of(raster::Image image) {
  jpeg_compress_struct jpeg{};
  jpeg_error_mgr errors{};
  jpeg.err = jpeg_std_error(&errors);
  jpeg_create_compress(&jpeg);
  unsigned char* bytes = nullptr;
  unsigned long size = 0;
  jpeg_mem_dest(&jpeg, &bytes, &size);
  jpeg.image_width = static_cast<unsigned>(image.width);
  jpeg.image_height = static_cast<unsigned>(image.height);
  jpeg.input_components = 4;
  jpeg.in_color_space = JCS_EXT_RGBA;
  jpeg_set_defaults(&jpeg);
  jpeg_start_compress(&jpeg, TRUE);
  while (jpeg.next_scanline < jpeg.image_height) {
    JSAMPROW row = &image.rgba[size_t{4} * jpeg.image_width * jpeg.next_scanline];
    jpeg_write_scanlines(&jpeg, &row, 1);
  }
  jpeg_finish_compress(&jpeg);
  std::string file(reinterpret_cast<char*>(bytes), size);
  jpeg_destroy_compress(&jpeg);
  std::free(bytes);
  return file;
}

std::string stored_png(TestWorld& world, const Reply& uploaded) {
  std::string png;
  world.engine().run_now([&](Transaction& tx) {
    png = tx.get<AssetFile>(uploaded.data["asset"]["id"].text()).png.content;
    return Reply{};
  });
  return png;
}

TEST(Uploads, AnAddressIsTheCidThatIpfsGivesARawBlock) {
  EXPECT_EQ(raster::content_address(""),
            "bafkreihdwdcefgh4dqkjv67uzcmw7ojee6xedzdetojuzjevtenxquvyku");
}

TEST(Uploads, AbsurdDimensionsAreRefusedAndTheEarlierPictureStays) {
  TestWorld world;
  const std::string earlier = upload_colour(world, "Ann", 0x102030);
  std::string png = raster::encode_png(plain_image(0x405060));
  png.replace(16, 8, std::string("\x7f\xff\xff\xff\x00\x0f\x42\x40", 8));
  std::string jpeg = jpeg_of(plain_image(0x405060));
  jpeg.replace(jpeg.find("\xff\xc0") + 5, 4, "\xfd\xe8\xfd\xe8");
  const std::pair<std::string, std::string> cases[] = {
      {png, "2147483647 by 1000000"},
      {jpeg, "65000 by 65000"},
      {raster::encode_png(plain_image(0, 2049, 1)), "2049 by 1"}};
  for (const auto& [file, size] : cases) {
    const Reply reply = send_file(world, "Ann", file);
    ASSERT_FALSE(reply.ok);
    EXPECT_EQ(reply.error->code, "image_too_large");
    EXPECT_THAT(reply.error->message, HasSubstr(size));
  }
  EXPECT_EQ(world.data("Ann", "assets mine")["assets"].size(), 1U);
  EXPECT_EQ(world.data("Ann", "asset Dusk")["asset"]["id"].text(), earlier);
}

TEST(Uploads, OnlyWholeRasterFilesAreTaken) {
  TestWorld world;
  const std::string png = raster::encode_png(plain_image(1, 64, 64));
  const std::string jpeg = jpeg_of(plain_image(1, 64, 64));
  for (const std::string& file : {std::string("<svg onload='x'/>"), png.substr(0, 12),
                                  png.substr(0, png.size() / 2), jpeg.substr(0, jpeg.size() - 20)})
    EXPECT_EQ(send_file(world, "Ann", file).error.value_or(Error{}).code, "bad_image");
  EXPECT_THAT(world.text("Ann", "upload person Me https://example.invalid/me.png"),
              HasSubstr("fetches no address"));
  EXPECT_THAT(text_of(send_file(world, "Ann", png + std::string(381 << 10, ' '))),
              HasSubstr("380 KiB"));
}

TEST(Uploads, DamagedFilesAreRefusedOrReadButNeverFatal) {
  Dice dice = Dice::seeded("damage");
  int refused = 0;
  for (const auto& whole :
       {raster::encode_png(plain_image(7, 16, 16)), jpeg_of(plain_image(7, 16, 16))}) {
    for (int round = 0; round < 300; ++round) {
      std::string file = whole;
      dice.pick(file) = static_cast<char>(dice.below(256));
      const auto image = raster::decode(file);
      refused += !image;
      if (image) {
        EXPECT_EQ(std::ssize(image->rgba), 4 * image->width * image->height);
      }
    }
  }
  EXPECT_GT(refused, 100);
}

TEST(Uploads, OnlyPixelsAreKeptAndLargePicturesShrink) {
  TestWorld world;
  const std::string png = raster::encode_png(plain_image(0xc08040));
  EXPECT_EQ(stored_png(world, send_file(world, "Ann", png + "a hidden message")), png);
  EXPECT_EQ(send_file(world, "Bob", png).error.value_or(Error{}).code, "already_there");

  const Reply photo = send_file(world, "Ann", jpeg_of(plain_image(0xc08040, 600, 300)));
  const raster::Image kept = raster::decode(stored_png(world, photo)).value();
  EXPECT_EQ(std::pair(kept.width, kept.height), std::pair(480, 240));
  EXPECT_NEAR(kept.rgba[0], 0xc0, 3);
  EXPECT_NEAR(kept.rgba[2], 0x40, 3);
}

TEST(Uploads, KeepToTheQuotaTheWorldsLimitAndTheHostsRule) {
  const std::string png = raster::encode_png(plain_image(9));
  TestWorld world(DeckFiles{}, {{"asset_quota", "1"}, {"asset_limit", "2"}});
  upload_colour(world, "Ann", 1);
  EXPECT_THAT(text_of(send_file(world, "Ann", png)), HasSubstr("discard"));
  upload_colour(world, "Bob", 2);
  EXPECT_THAT(text_of(send_file(world, "Cy", png)), HasSubstr("full"));
  TestWorld closed(DeckFiles{}, {{"pen", "off"}});
  EXPECT_EQ(send_file(closed, "Ann", png).error.value_or(Error{}).code, "uploads_off");
}

}  // namespace
}  // namespace labyrinth::assets
