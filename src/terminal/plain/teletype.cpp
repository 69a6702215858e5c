#include "terminal/plain/teletype.hpp"

#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>

#include "base/text.hpp"
#include "engine/command.hpp"
#include "terminal/client/signals.hpp"

namespace labyrinth::terminal {
namespace {

std::string on_one_line(std::string_view text) {
  std::string line = printable(text);
  std::ranges::replace(line, '\n', ' ');
  // A screen reader would say "middle dot".
  constexpr std::string_view dot = " · ";
  for (size_t at = line.find(dot); at != std::string::npos; at = line.find(dot, at))
    line.replace(at, dot.size(), "; ");
  return line;
}

}  // namespace

void Teletype::write(std::string_view bytes) {
  if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() ||
      std::fflush(stdout) != 0)
    request_stop(SIGHUP);
}

void Teletype::say(std::string_view text) {
  if (text.empty()) return;
  write((std::exchange(at_prompt_, false) ? "\n" : "") + on_one_line(text) + '\n');
}

void Teletype::say(const Entry& entry) {
  say(entry.title);
  for (const auto& paragraph : entry.text) say(paragraph);
  for (const auto& [name, value] : entry.fields) say(fmt::format("{}: {}", name, value));
}

void Teletype::fill() {
  std::array<char, 4096> block{};
  const auto count = ::read(STDIN_FILENO, block.data(), block.size());
  if (count > 0) unread_.append(block.data(), static_cast<size_t>(count));
  // Enough of an endless line is kept for the game to refuse it as too long.
  if (!unread_.contains('\n') && unread_.size() > max_command_bytes)
    unread_.resize(max_command_bytes + 1);
  ended_ = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
  if (ended_ && !unread_.empty()) unread_ += '\n';
}

std::optional<std::string> Teletype::read(std::string_view prompt, Game* game,
                                          const std::function<bool()>& on_news) {
  while (stop_signal() == 0) {
    if (game && game->pump() && !on_news()) break;
    if (!std::exchange(at_prompt_, true)) write(on_one_line(prompt));
    if (const size_t end = unread_.find('\n'); end != std::string::npos) {
      std::string line = unread_.substr(0, end);
      unread_.erase(0, end + 1);
      if (line.ends_with('\r')) line.pop_back();
      // Only a terminal echoes the end of the line.
      at_prompt_ = false;
      if (!isatty(STDIN_FILENO)) write("\n");
      return line;
    }
    if (ended_) {
      request_stop(SIGHUP);
    } else if (const auto ready = await(STDIN_FILENO, game ? game->descriptor() : -1);
               ready.input || ready.hung_up) {
      fill();
    }
  }
  if (std::exchange(at_prompt_, false)) write("\n");
  return std::nullopt;
}

std::optional<std::string> Teletype::read_secret(std::string_view prompt) {
  termios before{};
  if (tcgetattr(STDIN_FILENO, &before) != 0) return read(prompt);
  termios hushed = before;
  hushed.c_lflag = (hushed.c_lflag & ~static_cast<tcflag_t>(ECHO)) | ECHONL;
  tcsetattr(STDIN_FILENO, TCSANOW, &hushed);
  auto line = read(prompt);
  tcsetattr(STDIN_FILENO, TCSANOW, &before);
  return line;
}

}  // namespace labyrinth::terminal
