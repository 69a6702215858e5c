#include "terminal/screen/rescue.hpp"

#include <termios.h>
#include <unistd.h>

#include <array>
#include <csignal>

namespace labyrinth::terminal {
namespace {

constexpr std::array fatal_signals{SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGQUIT, SIGTRAP};

termios modes_before;
std::string parting_codes;
std::array<struct sigaction, fatal_signals.size()> handlers_before;
/// A stack that has overflowed has no room for a handler.
std::array<char, 65536> spare_stack;

void rescue(int number) {
  [[maybe_unused]] const auto written =
      ::write(STDOUT_FILENO, parting_codes.data(), parting_codes.size());
  tcsetattr(STDIN_FILENO, TCSAFLUSH, &modes_before);
  cancel_rescue();
  std::raise(number);
}

}  // namespace

void prepare_rescue(const std::string& codes) {
  tcgetattr(STDIN_FILENO, &modes_before);
  parting_codes = codes + "\r\nLabyrinth stopped suddenly. Every finished turn is saved.\r\n";
  stack_t stack{};
  if (sigaltstack(nullptr, &stack) == 0 && (stack.ss_flags & SS_DISABLE)) {
    stack = {.ss_sp = spare_stack.data(), .ss_size = spare_stack.size()};
    sigaltstack(&stack, nullptr);
  }
  struct sigaction action = {};
  action.sa_handler = rescue;
  action.sa_flags = SA_ONSTACK;
  for (size_t at = 0; at < fatal_signals.size(); ++at)
    sigaction(fatal_signals[at], &action, &handlers_before[at]);
}

void cancel_rescue() {
  for (size_t at = 0; at < fatal_signals.size(); ++at)
    sigaction(fatal_signals[at], &handlers_before[at], nullptr);
}

}  // namespace labyrinth::terminal
