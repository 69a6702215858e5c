#include "server/page.hpp"

#include <gtest/gtest.h>

#include "base/crypto.hpp"
#include "base/files.hpp"

namespace labyrinth {
namespace {

class PageTest : public testing::Test {
 protected:
  void SetUp() override {
    std::filesystem::create_directories(folder / "web/assets");
    ASSERT_TRUE(write_file(folder / "web/index.html", "<p>"));
    ASSERT_TRUE(write_file(folder / "web/assets/main-1f.js", script));
    ASSERT_TRUE(write_file(folder / "beside.txt", "not the page's"));
  }
  void TearDown() override { std::filesystem::remove_all(folder); }

  std::optional<net::Response> get(std::string path, net::Headers headers = {}) const {
    return Page::load(folder / "web")
        .value()
        .serve({.method = "GET", .path = std::move(path), .headers = std::move(headers)});
  }

  const std::filesystem::path folder =
      std::filesystem::temp_directory_path() / ("labyrinth-" + to_hex(random_digest(), 8));
  const std::string script = std::string(1000, ';');
};

TEST_F(PageTest, TheRootIsTheIndexUnderAStrictPolicy) {
  const auto response = get("/").value();
  EXPECT_EQ(response.body, "<p>");
  EXPECT_EQ(response.header("Content-Type"), "text/html; charset=utf-8");
  EXPECT_EQ(response.header("Cache-Control"), "no-cache");
  EXPECT_EQ(response.header("X-Content-Type-Options"), "nosniff");
  EXPECT_EQ(response.header("Content-Security-Policy"),
            "default-src 'self'; img-src 'self' https: data:; frame-ancestors 'none'");
}

TEST_F(PageTest, HashedAssetsAreImmutable) {
  EXPECT_TRUE(get("/assets/main-1f.js")->header("Cache-Control").contains("immutable"));
}

TEST_F(PageTest, CompressesOnlyForThoseWhoAsk) {
  const auto packed = get("/assets/main-1f.js", {{"Accept-Encoding", "br, gzip;q=0.5"}}).value();
  EXPECT_EQ(packed.header("Content-Encoding"), "gzip");
  EXPECT_TRUE(packed.body.starts_with("\x1F\x8B"));
  EXPECT_EQ(get("/assets/main-1f.js", {{"Accept-Encoding", "gzip;q=0"}})->body, script);
  EXPECT_EQ(get("/assets/main-1f.js")->body, script);
}

TEST_F(PageTest, AFileIsSentAgainOnlyIfItHasChanged) {
  const net::Headers cached{{"If-None-Match", std::string(get("/")->header("ETag"))}};
  EXPECT_EQ(get("/", cached)->status, 304);
  ASSERT_TRUE(write_file(folder / "web/index.html", "<p>New"));
  EXPECT_EQ(get("/", cached)->body, "<p>New");
}

TEST_F(PageTest, HasOnlyItsOwnFiles) {
  EXPECT_FALSE(get("/../beside.txt"));
  EXPECT_FALSE(get("/assets"));
}

TEST_F(PageTest, SaysWhenItWasNotBuilt) {
  EXPECT_TRUE(Page::load(folder / "absent").error().message.contains("not built"));
}

}  // namespace
}  // namespace labyrinth
