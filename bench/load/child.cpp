#include "child.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <stdexcept>

#include "base/text.hpp"

namespace labyrinth::load {

Child::Child(std::vector<std::string> arguments, int stream, std::string_view ready) {
  std::vector<char*> words(arguments.size() + 1);
  for (size_t at = 0; at < arguments.size(); ++at) words[at] = arguments[at].data();
  // A developer's own bot must never go online from here.
  ::unsetenv("DISCORD_TOKEN");

  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("There is no pipe to be had.");
  id_ = ::fork();
  if (id_ < 0) throw std::runtime_error("No process can be started.");
  if (id_ == 0) {
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    const int nowhere = ::open("/dev/null", O_WRONLY);
    for (const int each : {STDOUT_FILENO, STDERR_FILENO})
      ::dup2(each == stream ? ends[1] : nowhere, each);
    ::execvp(words[0], words.data());
    ::_exit(1);
  }
  ::close(ends[1]);
  output_ = ends[0];

  while (!printed_.contains(ready) || !printed_.ends_with('\n')) {
    std::array<char, 4096> piece{};
    const ssize_t size = ::read(output_, piece.data(), piece.size());
    if (size <= 0) {
      stop();
      throw std::runtime_error("This did not start: " + join(arguments, " "));
    }
    printed_.append(piece.data(), static_cast<size_t>(size));
  }
}

void Child::stop() const {
  ::kill(id_, SIGTERM);
  ::waitpid(id_, nullptr, 0);
  ::close(output_);
}

std::string Child::word_from(std::string_view start) const {
  const size_t at = printed_.find(start);
  if (at == std::string::npos) return {};
  return printed_.substr(at, printed_.find_first_of(" \n&", at) - at);
}

double Child::cpu_seconds() const {
  clockid_t clock{};
  timespec time{};
  if (::clock_getcpuclockid(id_, &clock) != 0 || ::clock_gettime(clock, &time) != 0)
    throw std::runtime_error("The server has gone.");
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

}  // namespace labyrinth::load
