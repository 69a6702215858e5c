#include "host.hpp"

#include <unistd.h>

#include <filesystem>

#include "base/text.hpp"
#include "net/client.hpp"

namespace labyrinth::load {
namespace {

constexpr std::string_view loopback = "http://127.0.0.1:";

std::vector<std::string> command_line(const std::string& program, std::vector<std::string> words) {
  words.insert(words.begin(),
               std::filesystem::read_symlink("/proc/self/exe").replace_filename(program));
  return words;
}

}  // namespace

Host::Host(const std::string& program, std::vector<std::string> arguments)
    : child_(command_line(program, std::move(arguments)), STDOUT_FILENO, loopback),
      url_(child_.word_from(loopback)),
      claim_(child_.word_from("#claim=")),
      start_up_(std::chrono::steady_clock::now() - began_) {
  claim_.erase(0, claim_.find('=') + 1);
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

}  // namespace labyrinth::load
