#include <gmock/gmock.h>

#include "base/dice.hpp"
#include "base/text.hpp"
#include "terminal/paint/chart.hpp"
#include "terminal/screen/hud.hpp"
#include "terminal/scripted_link.hpp"

namespace labyrinth::terminal {
namespace {

/// Without trailing spaces.
std::string text_of_row(const Canvas& canvas, int y) {
  std::string text;
  for (int x = 0; x < canvas.area().width; ++x) {
    for (const char32_t point : canvas.at({x, y}).letter.points) append_utf8(text, point);
  }
  return text.erase(text.find_last_not_of(' ') + 1);
}

using testing::HasSubstr;
using testing::Not;

const std::string hostile =
    "a\x1b[2J\x1b]0;x\a\xc2\x9b"
    "31m\x9b\r\n\b\xe2\x80\xae\xe2\x80\xa8漢z";

std::string text_of(const Canvas& canvas) {
  std::string text;
  for (int y = 0; y < canvas.area().height; ++y) text += text_of_row(canvas, y) + '\n';
  return text;
}

void make_hostile(Value& value) {
  if (value.as<std::string>()) value = hostile;
  if (auto* items = value.as<Value::Array>()) {
    for (auto& item : *items) make_hostile(item);
  }
  if (auto* members = value.as<Value::Object>()) {
    for (auto& [key, member] : *members) {
      if (key != "rows" && key != "lit") make_hostile(member);
    }
  }
}

TEST(Wrapping, KeepsEveryLetterWithinTheWidth) {
  Dice dice(hash_of("wrapping"));
  const std::array pieces{"a", "word", " ", " ", "漢字", "e\xcc\x81", "🙂", "unbreakable-and-long"};
  for (int round = 0; round < 200; ++round) {
    std::string text;
    for (int count = 0; count < 30; ++count) text += pieces[dice.next() % pieces.size()];
    const int width = 4 + static_cast<int>(dice.next() % 30);
    std::string kept;
    for (const auto& line : wrap({{text}}, width, 2)) {
      ASSERT_LE(width_of(line), width);
      for (const auto& span : line) kept += span.text;
    }
    std::erase(text, ' ');
    std::erase(kept, ' ');
    ASSERT_EQ(kept, text);
  }
}

TEST(Canvas, NeverShowsHalfOfAWideLetter) {
  Canvas canvas({7, 1});
  canvas.write(canvas.area(), "漢字漢字");
  EXPECT_EQ(text_of_row(canvas, 0), "漢字漢");
  canvas.write({1, 0, 2, 1}, "ab");
  EXPECT_EQ(text_of_row(canvas, 0), " ab 漢");
}

TEST(Colors, FindTheirNearest) {
  EXPECT_EQ(nearest_of_256({0xffd787}), 222);
  EXPECT_EQ(nearest_of_256({0x1c1c1c}), 234);
  EXPECT_EQ(nearest_of_16(theme::blood), 1);
  EXPECT_EQ(nearest_of_16(theme::gold), 11);
  EXPECT_EQ(color_from("#fa0", {}), Color{0xffaa00});
  EXPECT_EQ(color_from("#fa0x11", theme::sky), theme::sky);
}

TEST(Hud, ShowsAFoeItsIntentAndTheCellsThatItThreatens) {
  ScriptedGame scripted(cornered_climber());
  const Keymap keymap;
  Hud hud(scripted.game, keymap);
  Canvas canvas({80, 24});
  hud.paint(canvas);
  for (const char* wanted :
       {"G  golem", "winding up", "[1]  2!  3×", "12/40", "Depth 2/5", "##G!@ × ~~· ##"})
    EXPECT_THAT(text_of(canvas), HasSubstr(wanted));
  const auto is_marked = [&](Point cell) {
    const Area area = hud.camera().area_of(cell);
    EXPECT_EQ(hud.camera().cell_at({area.x + 1, area.y}), cell);
    return canvas.at({area.x, area.y}).style.marked;
  };
  EXPECT_TRUE(is_marked({2, 2}));
  EXPECT_TRUE(is_marked({3, 2}));
  EXPECT_FALSE(is_marked({2, 3}));
  const Area map = hud.camera().area;
  EXPECT_EQ(canvas.cursor, (Point{map.x + map.width / 4 * 2, map.y + map.height / 2}));
}

TEST(Hud, PassesOnNoControlCodeFromAServerAtAnySize) {
  Value view = cornered_climber();
  make_hostile(view);
  for (const bool climbing : {true, false}) {
    if (!climbing) view.erase("climb");
    ScriptedGame scripted(view);
    const Keymap keymap;
    Hud hud(scripted.game, keymap);
    scripted.game.act({hostile, "look"});
    scripted.answer({.title = hostile,
                     .text = {hostile, repeat(hostile, 40)},
                     .fields = {{hostile, hostile}},
                     .actions = std::vector<Action>(30, {hostile, "x", "prompt"})});
    for (const Point size : {Point{60, 20}, {80, 24}, {121, 20}, {61, 70}, {160, 50}}) {
      Canvas canvas(size);
      hud.paint(canvas);
      const std::string text = text_of(canvas);
      EXPECT_THAT(text, HasSubstr("a[2J]0;x31m"));
      EXPECT_EQ(printable(text), text);
      EXPECT_EQ(std::ranges::count(text, '\n'), size.y);
      EXPECT_THAT(text, Not(HasSubstr("\xe2\x80\xa8")));
    }
  }
}

TEST(Chart, MarksWhereYouAreAndMovesByDirection) {
  const WorldChart chart{
      .here = "home",
      .venues = {{.id = "home", .name = "Home"},
                 {.id = "attic", .name = "The Attic", .y = -1, .unknown_doors = 1},
                 {.id = "well", .name = "The Well", .x = 1}},
      .passages = {{"home", "attic"}, {"home", "nowhere"}}};
  Canvas canvas({70, 20});
  paint_chart(canvas, canvas.area(), chart, 0);
  for (const char* wanted : {"X Home", "? The Attic", "● The Well"})
    EXPECT_THAT(text_of(canvas), HasSubstr(wanted));
  EXPECT_EQ(venue_towards(chart, 0, Direction::north), 1);
  EXPECT_EQ(venue_towards(chart, 0, Direction::east), 2);
  EXPECT_EQ(venue_towards(chart, 0, Direction::west), 0);
}

}  // namespace
}  // namespace labyrinth::terminal
