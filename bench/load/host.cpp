#include "host.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <filesystem>

#include "base/text.hpp"
#include "net/client.hpp"

namespace labyrinth::load {
namespace {

std::string word_from(const std::string& text, std::string_view start) {
  const size_t at = text.find(start);
  return at == std::string::npos ? "" : text.substr(at, text.find_first_of(" \n&", at) - at);
}

}  // namespace

Host::Host(const std::string& program, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(),
                   std::filesystem::read_symlink("/proc/self/exe").replace_filename(program));
  std::vector<char*> words(arguments.size() + 1);
  for (size_t at = 0; at < arguments.size(); ++at) words[at] = arguments[at].data();
  // A developer's own bot must never go online from here.
  ::unsetenv("DISCORD_TOKEN");

  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("There is no pipe to be had.");
  const auto began = std::chrono::steady_clock::now();
  child_ = ::fork();
  if (child_ < 0) throw std::runtime_error("No process can be started.");
  if (child_ == 0) {
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    ::dup2(ends[1], STDOUT_FILENO);
    ::dup2(::open("/dev/null", O_WRONLY), STDERR_FILENO);
    ::execv(words[0], words.data());
    ::_exit(1);
  }
  ::close(ends[1]);
  output_ = ends[0];

  // A greeting is written in one piece.
  std::string greeting(4096, 0);
  greeting.resize(
      static_cast<size_t>(std::max<ssize_t>(0, ::read(output_, greeting.data(), greeting.size()))));
  start_up_ = std::chrono::steady_clock::now() - began;
  url_ = word_from(greeting, "http://127.0.0.1:");
  if (url_.empty()) throw std::runtime_error("This did not start: " + join(arguments, " "));
  claim_ = word_from(greeting, "#claim=");
  claim_.erase(0, claim_.find('=') + 1);
}

Host::~Host() {
  ::kill(child_, SIGTERM);
  ::waitpid(child_, nullptr, 0);
  ::close(output_);
}

Metrics Host::metrics() const {
  constexpr std::string_view prefix = "labyrinth_";
  const auto response = net::http_request(url_ + "/metrics");
  if (!response) throw std::runtime_error(response.error().message);
  Metrics metrics;
  for (const auto line : split(response->body, '\n')) {
    if (!line.starts_with(prefix)) continue;
    const size_t gap = line.rfind(' ');
    metrics[std::string(line.substr(prefix.size(), gap - prefix.size()))] =
        std::stod(std::string(line.substr(gap)));
  }
  return metrics;
}

double Host::cpu_seconds() const {
  clockid_t clock{};
  timespec time{};
  if (::clock_getcpuclockid(child_, &clock) != 0 || ::clock_gettime(clock, &time) != 0)
    throw std::runtime_error("The server has gone.");
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

}  // namespace labyrinth::load
