#include "discord/markdown.hpp"

#include <gmock/gmock.h>

#include "discord/settings.hpp"

namespace labyrinth::discord {

TEST(Markdown, LeavesPlainProseAlone) {
  for (const char* prose : {"It's 3.5 o'clock - well, nearly: “go” (now)!", "2 > 1 #1 + ü 🦊"}) {
    EXPECT_EQ(escape(prose), prose);
  }
}

TEST(Markdown, EscapesWhatWouldStartABlock) {
  EXPECT_EQ(escape("# a\n  -# b\n>>> c\n12. d\n+ e"), "\\# a\n  \\-# b\n\\>>> c\n12\\. d\n\\+ e");
}

TEST(Markdown, ShowsALinkAsItsOwnAddress) {
  EXPECT_EQ(escape("See https://example.org/a_b?c=1."), "See <https://example.org/a_b?c=1>.");
  EXPECT_EQ(escape("[bank](https://example.org)"), "\\[bank\\](<https://example.org>)");
  EXPECT_EQ(escape("https://bank.example@example.org"), "<https://bank.example>@\u200Bexample.org");
  EXPECT_EQ(escape("http://a/*b*"), "http:\u200B//a/\\*b\\*");
}

TEST(Markdown, LabelsFitWithoutBreakingACharacter) {
  EXPECT_EQ(label_of("🦊🦊🦊", 6), "🦊🦊🦊");
  EXPECT_EQ(label_of("🦊🦊🦊", 4), "🦊…");
  EXPECT_EQ(label_of(" a\n b ", 9), "a b");
  EXPECT_EQ(label_of("\n", 9), "…");
}

TEST(Markdown, AnAliasIsOneThatDiscordAllows) {
  EXPECT_EQ(alias_of("the wistful chandler"), "The wistful chandler");
  EXPECT_EQ(alias_of("the DISCORDant Clyde"), "The DIS·CORDant Cly·de");
  EXPECT_EQ(alias_of("@everyone"), "Someone");
}

TEST(DiscordSettings, AreReadWithoutRepeatingTheToken) {
  EXPECT_FALSE(read_settings(nullptr, nullptr).value());
  EXPECT_FALSE(read_settings(" ", "nonsense").value());
  EXPECT_EQ(read_settings("Bot a.b\n", "").value()->token, "a.b");
  EXPECT_THAT(read_settings("\"hush\"", nullptr).error().message,
              testing::Not(testing::HasSubstr("hush")));
  EXPECT_EQ(read_settings("a.b", "discord").error().code, "bad_url");
}

TEST(DiscordSettings, LetFilesComeOnlyFromDiscord) {
  const Settings official;
  EXPECT_TRUE(official.serves_files_at("https://cdn.discordapp.com/attachments/1/2/a.ink"));
  EXPECT_FALSE(official.serves_files_at("https://cdn.discordapp.com.example.org/a.ink"));
  const Settings local = *read_settings("a.b", "http://127.0.0.1:9/api/v10/").value();
  EXPECT_TRUE(local.serves_files_at("http://127.0.0.1:9/attachments/a.ink"));
  EXPECT_FALSE(local.serves_files_at("http://127.0.0.1:99/attachments/a.ink"));
  EXPECT_FALSE(local.serves_files_at("https://cdn.discordapp.com/attachments/1/2/a.ink"));
}

}  // namespace labyrinth::discord
