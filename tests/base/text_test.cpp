#include "base/text.hpp"

#include <gmock/gmock.h>

#include "base/files.hpp"
#include "base/time.hpp"

namespace labyrinth {
namespace {

using namespace std::literals;

TEST(Text, NamesCompareAcrossCaseAndScript) {
  EXPECT_EQ(fold("ÉLIZA"), fold("e\u0301liza"));
  EXPECT_EQ(fold("Ａda\u200B"), "ada");
  EXPECT_EQ(slug("  The Keeper’s Cellar! "), "the-keepers-cellar");
  EXPECT_EQ(slug("Старый Дом"), "старый-дом");
}

TEST(Text, OnlyANearMissGetsASuggestion) {
  const std::vector<std::string> verbs{"browse", "drop", "door"};
  EXPECT_EQ(nearest("borwse", verbs), "browse");
  EXPECT_EQ(nearest("xyzzy", verbs), std::nullopt);
}

TEST(Text, ControlCodesAreStripped) {
  EXPECT_EQ(printable("a\x1B[2J\u009Bb\n\xFF"), "a[2Jb\n\uFFFD");
  EXPECT_EQ(shorten("héllo", 5), "héllo");
  EXPECT_EQ(shorten("héllo", 3), "hé…");
}

TEST(Text, FilesDecodeAsEditorsSaveThem) {
  EXPECT_EQ(decode_text("\xEF\xBB\xBF"
                        "a\r\nb\rc")
                .value(),
            "a\nb\nc");
  EXPECT_EQ(decode_text("\xFF\xFE"
                        "a\0\x3D\xD8\x00\xDE"sv)
                .value(),
            "a😀");
  EXPECT_EQ(decode_text("\0a\0b"sv).value(), "ab");
  EXPECT_THAT(decode_text("fine\ncaf\xE9").error().message, testing::HasSubstr("line 2"));
}

TEST(Time, DurationsReadAndPrintAsPeopleSayThem) {
  EXPECT_EQ(parse_duration("1h 30m"), 90min);
  EXPECT_EQ(parse_duration("2 Days"), 48h);
  EXPECT_EQ(parse_duration("1.5"), 1500ms);
  for (const auto* bad : {"", "-1s", "soon", "3 fortnights", "99999999d", "nan"}) {
    EXPECT_EQ(parse_duration(bad), std::nullopt) << bad;
  }
  EXPECT_EQ(in_words(10min), "10 minutes");
  EXPECT_EQ(in_words(200ms), "1 second");
}

}  // namespace
}  // namespace labyrinth
