#include "terminal/screen/console.hpp"

#include <langinfo.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <clocale>
#include <csignal>
#include <cstdlib>
#include <cwchar>

#include "terminal/client/signals.hpp"
#include "terminal/screen/rescue.hpp"

#define NCURSES_NOMACROS
#include <ncurses.h>

namespace labyrinth::terminal {
namespace {

constexpr int escape_delay_ms = 25;
/// Reports of the mouse, and marks around what is pasted.
constexpr const char* extras_on = "\033[?1000h\033[?1006h\033[?2004h";
constexpr const char* extras_off = "\033[?2004l\033[?1006l\033[?1000l";

bool is_set(const char* variable) {
  const char* value = std::getenv(variable);
  return value && *value;
}

/// A locale that is unset or not installed says nothing of the terminal, and nearly all speak
/// UTF-8.
bool choose_locale() {
  const char* chosen = std::setlocale(LC_CTYPE, "");
  if (!chosen || (std::string_view(chosen) == "C" && !is_set("LC_ALL")))
    std::setlocale(LC_CTYPE, "C.UTF-8");
  return std::string_view(nl_langinfo(CODESET)) == "UTF-8";
}

/// Without the delays, such as `$<2>`, that only old hardware needs.
std::string capability(const char* name) {
  const char* found = tigetstr(name);
  const std::string codes = found ? found : "";
  return codes.substr(0, codes.find("$<"));
}

void send_codes(const char* codes) {
  std::fputs(codes, stdout);
  std::fflush(stdout);
}

wchar_t ascii_for(char32_t point) {
  constexpr std::u32string_view fancy = U"─│┃·…×“”‘’–—›▸●○◆≈█▀▄░╶╴╵╷•Ω";
  constexpr std::string_view plain = "-||..x\"\"''-->>*o*~#\"_:--||.O";
  static_assert(fancy.size() == plain.size());
  if (point < 0x7F) return static_cast<wchar_t>(point);
  if (const size_t at = fancy.find(point); at != std::u32string_view::npos) return plain[at];
  return point >= U'─' && point <= U'╿' ? '+' : '?';
}

}  // namespace

Result<std::unique_ptr<Console>> Console::open() {
  if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
    return fail("no_terminal", "the full screen needs a terminal; add --plain for linear text");
  // Caught first, so that ncurses installs no handlers of its own.
  catch_signal(SIGWINCH);
  catch_signal(SIGTSTP);
  const bool unicode = choose_locale();
  if (!newterm(nullptr, stdout, stdin) || capability("cup").empty()) {
    if (stdscr) endwin();
    std::signal(SIGTSTP, SIG_DFL);
    const char* kind = std::getenv("TERM");
    return fail(
        "no_terminal",
        "a terminal of the kind \"{}\" cannot show the full screen; set TERM to one such as "
        "xterm-256color, or add --plain",
        kind ? kind : "");
  }
  auto console = std::unique_ptr<Console>(new Console());
  console->unicode_ = unicode;
  return console;
}

Console::Console() : has_extras_(!capability("kmous").empty()) {
  // ncurses has changed the modes already, but remembers the shell's.
  reset_shell_mode();
  prepare_rescue(capability("sgr0") + capability("cnorm") + capability("rmkx") +
                 (has_extras_ ? extras_off : "") + capability("rmcup"));
  reset_prog_mode();
  cbreak();
  noecho();
  nonl();
  nodelay(stdscr, true);
  keypad(stdscr, true);
  typeahead(-1);
  set_escdelay(escape_delay_ms);
  teach_keys();
  if (!is_set("NO_COLOR") && has_colors() && start_color() == OK) colors_ = COLORS;
  enter();
}

Console::~Console() {
  leave();
  cancel_rescue();
  std::signal(SIGTSTP, SIG_DFL);
}

void Console::enter() {
  if (has_extras_) send_codes(extras_on);
}

void Console::leave() {
  if (has_extras_) send_codes(extras_off);
  endwin();
}

bool Console::heed_signals() {
  bool resized = take_signal(SIGWINCH);
  if (take_signal(SIGTSTP)) {
    leave();
    std::signal(SIGTSTP, SIG_DFL);
    std::raise(SIGTSTP);
    catch_signal(SIGTSTP);
    enter();
    resized = true;
  }
  winsize window{};
  if (resized && ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0) {
    resize_term(window.ws_row, window.ws_col);
    forget_screen();
  }
  return resized;
}

void Console::forget_screen() {
  clearok(curscr, true);
}

Point Console::size() const {
  return {COLS, LINES};
}

std::pair<unsigned, int> Console::look_of(Style style) {
  const attr_t weight = style.bold ? A_BOLD : A_NORMAL;
  if (colors_ > 256) {
    // Numbers below 8 would be taken for the ANSI colours.
    const auto direct = [](Color color) { return std::max(8, static_cast<int>(color.rgb)); };
    return {weight, alloc_pair(direct(style.ink), direct(style.paper))};
  }
  if (colors_ == 256)
    return {weight, alloc_pair(nearest_of_256(style.ink), nearest_of_256(style.paper))};
  if (colors_ < 8) return {style.marked ? weight | A_REVERSE : style.faint ? A_DIM : weight, 0};

  const int ink = nearest_of_16(style.ink);
  const int paper = style.marked ? nearest_of_16(style.paper) % 8 : COLOR_BLACK;
  const bool on_light = paper == COLOR_YELLOW || paper == COLOR_WHITE || paper == COLOR_CYAN;
  if (on_light) return {A_NORMAL, alloc_pair(COLOR_BLACK, paper)};
  // Bright black is invisible on some terminals.
  if (ink % 8 == paper) return {style.marked ? A_BOLD : A_DIM, alloc_pair(COLOR_WHITE, paper)};
  return {ink >= 8 ? A_BOLD : weight, alloc_pair(ink % 8, paper)};
}

void Console::show(const Canvas& canvas) {
  std::optional<Style> present;
  std::pair<attr_t, int> look;
  for (int y = 0; y < canvas.area().height; ++y) {
    for (int x = 0; x < canvas.area().width; ++x) {
      const auto& [letter, style] = canvas.at({x, y});
      if (letter.width == 0) continue;
      if (std::exchange(present, style) != style) look = look_of(style);
      std::wstring points(letter.points.begin(), letter.points.end());
      // Where the C library differs on a width, the rest of the row would slip.
      const bool fits = unicode_ && wcwidth(points[0]) == letter.width;
      if (!fits) points = ascii_for(letter.points[0]);
      cchar_t shown;
      if (setcchar(&shown, points.c_str(), look.first, 0, &look.second) == ERR) continue;
      for (int at = 0; at < (fits ? 1 : letter.width); ++at) mvadd_wch(y, x + at, &shown);
    }
  }
  move(canvas.cursor.y, canvas.cursor.x);
  curs_set(canvas.shows_cursor);
  refresh();
}

}  // namespace labyrinth::terminal
