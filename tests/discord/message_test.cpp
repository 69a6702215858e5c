#include "discord/message.hpp"

#include <gmock/gmock.h>

#include "base/text.hpp"
#include "discord/interaction.hpp"
#include "discord/markdown.hpp"

namespace labyrinth::discord {
namespace {

constexpr char counted = 'q';

std::string awkward_text(Dice& dice, int longest) {
  constexpr std::string_view bits[] = {"q",  "qq ", "*", "🦊", "\n", "@", "https://a.b/q ",
                                       "\\", " "};
  std::string text;
  const std::string_view only = dice.chance(20) ? dice.pick(bits) : "";
  for (int left = dice.below(longest); left > 0; --left)
    text += only.empty() ? dice.pick(bits) : only;
  return text;
}

/// Checks one page against Discord's limits, and gathers what it shows.
struct Reader {
  void read(const Value& body) {
    const Value& embed = body["embeds"].at(0);
    size_t total = within(embed["title"], 256) + within(embed["description"], 4096) +
                   within(embed["footer"]["text"], 2048);
    letters += std::ranges::count(embed["description"].text(), counted);
    EXPECT_LE(embed["fields"].size(), 25);
    for (const Value& field : items_of(embed["fields"])) {
      total += within(field["name"], 256) + within(field["value"], 1024);
      letters += std::ranges::count(field["value"].text(), counted);
    }
    EXPECT_LE(total, 6000);
    EXPECT_LE(body["components"].size(), 5);
    for (const Value& row : items_of(body["components"])) {
      EXPECT_LE(row["components"].size(), 5);
      for (const Value& control : items_of(row["components"])) read_control(control);
    }
  }

  void read_control(const Value& control) {
    within(control["label"], 80);
    within(control["placeholder"], 150);
    within(control["custom_id"], 100);
    EXPECT_LE(control["options"].size(), 25);
    for (const Value& option : items_of(control["options"])) {
      within(option["label"], 100);
      actions.insert(digits_of(option["value"].text()));
    }
    const Press press = Press::parse(control["custom_id"].text()).value();
    if (press.kind == Press::Kind::action) actions.insert(press.number);
    if (press.kind == Press::Kind::page) last_page = std::max(last_page, press.number);
  }

  static size_t within(const Value& text, size_t limit) {
    EXPECT_TRUE(is_utf8(text.text()));
    EXPECT_LE(length_of(text.text()), limit);
    return length_of(text.text());
  }

  std::ptrdiff_t letters = 0;
  std::set<size_t> actions;
  size_t last_page = 0;
};

TEST(DiscordMessage, AnyReplyPagesWithinTheLimitsAndLosesNothing) {
  Dice dice = Dice::seeded("replies");
  for (int round = 0; round < 25; ++round) {
    Panel panel{.serial = std::numeric_limits<int64_t>::max(), .footer = awkward_text(dice, 300)};
    Reply& reply = panel.reply;
    reply.title = awkward_text(dice, 400);
    std::ptrdiff_t letters = 0;
    const auto counting = [&](std::string text) {
      letters += std::ranges::count(text, counted);
      return text;
    };
    for (int left = dice.below(3); left > 0; --left)
      reply.text.push_back(counting(awkward_text(dice, 3000)));
    for (int left = dice.below(40); left > 0; --left) {
      reply.fields.push_back(
          {awkward_text(dice, 60), counting(awkward_text(dice, left % 9 ? 9 : 900))});
    }
    for (int left = dice.below(round % 4 ? 12 : 200); left > 0; --left) {
      reply.actions.push_back({std::string(static_cast<size_t>(dice.below(120)), 'z'), "look"});
    }

    Reader reader;
    for (size_t page = 0; page <= reader.last_page; ++page) {
      reader.read(
          present(panel, {.owner = "18446744073709551615", .page = page, .thread = "1"}).body);
    }
    EXPECT_EQ(reader.letters, letters) << round;
    EXPECT_EQ(reader.actions.size(), reply.actions.size()) << round;
  }
}

TEST(DiscordMessage, LongChoicesAreSpeltOutAndNumbered) {
  const std::string speech = "I tell him everything that I know about the missing part.";
  const Value body =
      present({.reply = {.actions = {{"Lie", "choose 1", "a"}, {speech, "choose 2", "a"}}}}, {})
          .body;
  EXPECT_EQ(body["embeds"].at(0)["description"].text(), "**1** · Lie\n**2** · " + speech);
  EXPECT_THAT(body["components"].at(0)["components"].at(1)["label"].text(),
              testing::StartsWith("2 · I tell him"));
}

}  // namespace
}  // namespace labyrinth::discord
