#include <algorithm>

#include "base/text.hpp"
#include "terminal/screen/console.hpp"

#define NCURSES_NOMACROS
#include <ncurses.h>

namespace labyrinth::terminal {
namespace {

constexpr size_t longest_paste = size_t{512} << 10;

/// Codes of our own, beyond those that ncurses gives to a terminal's extra keys.
enum : int { paste_begins = 2000, paste_ends, mouse_report, old_mouse_report, numpad_zero };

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

constexpr NamedKey mouse_buttons[] = {
    {0, "click"}, {2, "right-click"}, {64, "wheel-up"}, {65, "wheel-down"}};

const char* name_among(std::span<const NamedKey> keys, int code) {
  const auto found = std::ranges::find(keys, code, &NamedKey::code);
  return found == keys.end() ? nullptr : found->name;
}

/// Reads the rest of a report. The descriptions of terminals often promise only the old form, which
/// ends at column 223, so the new one is asked for all the same and both are read here.
std::optional<Input> mouse_input(bool is_old) {
  constexpr int longest_report = 32;
  std::array<int, 3> numbers{};  // The button, the column and the row.
  int last = 'M';
  timeout(get_escdelay());
  if (is_old) {
    for (int& number : numbers) number = getch() - ' ';
  }
  for (size_t at = 0, count = 0; !is_old && at < numbers.size() && count < longest_report;
       ++count) {
    last = getch();
    if (last >= '0' && last <= '9') {
      numbers[at] = std::min(numbers[at] * 10 + last - '0', 100'000);
    } else {
      at = last == ';' ? at + 1 : numbers.size();
    }
  }
  timeout(0);
  const char* name = last == 'M' ? name_among(mouse_buttons, numbers[0]) : nullptr;
  if (!name) return std::nullopt;
  return Input{.key = name, .at = {numbers[1] - 1, numbers[2] - 1}};
}

std::optional<Input> special_input(int code) {
  if (code == mouse_report || code == old_mouse_report)
    return mouse_input(code == old_mouse_report);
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
  define_key("\033[<", mouse_report);
  define_key("\033[M", old_mouse_report);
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
