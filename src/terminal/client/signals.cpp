#include "terminal/client/signals.hpp"

#include <poll.h>
#include <sys/eventfd.h>

#include <array>
#include <atomic>
#include <csignal>

#include "terminal/client/bell.hpp"

namespace labyrinth::terminal {
namespace {

std::array<std::atomic<bool>, NSIG> signals_caught;
std::atomic<int> stopped_by;

/// A handler may run on any thread, and just before `poll`; this wakes it all the same.
const Bell& signal_bell() {
  static const Bell bell(eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC));
  return bell;
}

void note_signal(int number) {
  const int saved = errno;
  signals_caught[static_cast<size_t>(number)] = true;
  if (number == SIGINT || number == SIGTERM || number == SIGHUP) request_stop(number);
  signal_bell().ring();
  errno = saved;
}

}  // namespace

void catch_signal(int number) {
  signal_bell();
  struct sigaction action = {};
  action.sa_handler = note_signal;
  action.sa_flags = SA_RESTART;
  sigaction(number, &action, nullptr);
}

void catch_stop_signals() {
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) catch_signal(number);
}

bool take_signal(int number) {
  return signals_caught[static_cast<size_t>(number)].exchange(false);
}

int stop_signal() {
  return stopped_by;
}

void request_stop(int number) {
  int none = 0;
  stopped_by.compare_exchange_strong(none, number);
}

Readiness await(int input, int link, std::optional<Duration> limit) {
  std::array<pollfd, 3> watched{
      {{input, POLLIN, 0}, {link, POLLIN, 0}, {signal_bell().descriptor(), POLLIN, 0}}};
  poll(watched.data(), watched.size(), limit ? static_cast<int>(limit->count()) : -1);
  signal_bell().silence();
  return {.input = (watched[0].revents & POLLIN) != 0,
          .hung_up = (watched[0].revents & (POLLHUP | POLLERR | POLLNVAL)) != 0};
}

}  // namespace labyrinth::terminal
