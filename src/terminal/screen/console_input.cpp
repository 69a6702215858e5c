#include <algorithm>

#include "base/text.hpp"
#include "terminal/screen/console.hpp"

#define NCURSES_NOMACROS
#include <ncurses.h>

namespace labyrinth::terminal {
namespace {

constexpr size_t longest_paste = size_t{512} << 10;

/// Codes of our own, beyond those that ncurses gives to a terminal's extra keys.
enum : int { paste_begins = 2000, paste_ends, numpad_zero };

struct NamedKey {
  int code;
  const char* name;
};

constexpr NamedKey special_keys[] = {
    {KEY_UP, "up"},
    {KEY_DOWN, "down"},
    {KEY_LEFT, "left"},
    {KEY_RIGHT, "right"},
    {KEY_HOME, "home"},
    {KEY_END, "end"},
    {KEY_PPAGE, "pageup"},
    {KEY_NPAGE, "pagedown"},
    {KEY_BEG, "numpad5"},
    {KEY_SR, "shift-up"},
    {KEY_SF, "shift-down"},
    {KEY_SLEFT, "shift-left"},
    {KEY_SRIGHT, "shift-right"},
    {KEY_BTAB, "shift-tab"},
    {KEY_ENTER, "enter"},
    {KEY_BACKSPACE, "backspace"},
    {KEY_DC, "delete"},
    {KEY_IC, "insert"},
};
constexpr NamedKey control_keys[] = {{'\r', "enter"},     {'\n', "enter"},    {'\t', "tab"},
                                     {'\b', "backspace"}, {127, "backspace"}, {27, "escape"}};

const char* name_among(std::span<const NamedKey> keys, int code) {
  const auto found = std::ranges::find(keys, code, &NamedKey::code);
  return found == keys.end() ? nullptr : found->name;
}

std::optional<Input> mouse_input() {
  MEVENT event{};
  if (getmouse(&event) != OK) return std::nullopt;
  const char* name = event.bstate & BUTTON1_PRESSED   ? "click"
                     : event.bstate & BUTTON3_PRESSED ? "right-click"
                     : event.bstate & BUTTON4_PRESSED ? "wheel-up"
                     : event.bstate & BUTTON5_PRESSED ? "wheel-down"
                                                      : nullptr;
  if (!name) return std::nullopt;
  return Input{.key = name, .at = {event.x, event.y}};
}

std::optional<Input> special_input(int code) {
  if (code == KEY_MOUSE) return mouse_input();
  if (code >= numpad_zero) return Input{fmt::format("numpad{}", code - numpad_zero)};
  if (code >= KEY_F(1) && code <= KEY_F(12)) return Input{fmt::format("f{}", code - KEY_F0)};
  if (const char* name = name_among(special_keys, code)) return Input{name};
  return std::nullopt;
}

Input typed_input(int point) {
  if (const char* name = name_among(control_keys, point)) return {name};
  if (point < ' ') return {fmt::format("ctrl-{:c}", point + '`')};
  std::string text;
  append_utf8(text, static_cast<char32_t>(point));
  return {point == ' ' ? "space" : text, text};
}

}  // namespace

void Console::teach_keys() {
  mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED | BUTTON3_PRESSED | BUTTON3_RELEASED |
                BUTTON4_PRESSED | BUTTON5_PRESSED,
            nullptr);
  mouseinterval(0);
  define_key("\033[200~", paste_begins);
  define_key("\033[201~", paste_ends);
  // Few descriptions of terminals list the whole numpad, and those that do disagree.
  for (int digit = 0; digit <= 9; ++digit)
    define_key(fmt::format("\033O{:c}", 'p' + digit).c_str(), numpad_zero + digit);
  for (const char* centre : {"\033[E", "\033OE"}) define_key(centre, numpad_zero + 5);
  define_key("\033OM", KEY_ENTER);
}

std::optional<Input> Console::read() {
  wint_t got = 0;
  for (int kind = get_wch(&got); kind != ERR; kind = get_wch(&got)) {
    const auto code = static_cast<int>(got);
    if (kind == KEY_CODE_YES && code == paste_begins) {
      paste_.emplace();
    } else if (kind == KEY_CODE_YES && code == paste_ends) {
      return Input{"paste", printable(std::exchange(paste_, std::nullopt).value_or(""))};
    } else if (paste_) {
      if (kind == OK && paste_->size() < longest_paste)
        append_utf8(*paste_, got == '\r' ? '\n' : got);
    } else if (kind == OK) {
      return typed_input(code);
    } else if (auto input = special_input(code)) {
      return input;
    }
  }
  return std::nullopt;
}

}  // namespace labyrinth::terminal
