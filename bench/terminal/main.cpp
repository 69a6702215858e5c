// Times the `labyrinth` beside this program from its launch to its first screen, on a
// pseudo-terminal, in worlds that it makes in a temporary folder.
#include <fmt/core.h>
#include <poll.h>
#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <filesystem>
#include <vector>

namespace {

constexpr int runs = 21;
constexpr int patience_ms = 60'000;

struct Launch {
  std::string name;
  std::vector<std::string> arguments;
  std::string awaited;  ///< What shows that the screen is there.
};

[[noreturn]] void become_labyrinth(std::vector<std::string> arguments) {
  const auto program = std::filesystem::read_symlink("/proc/self/exe").parent_path() / "labyrinth";
  arguments.insert(arguments.begin(), program.string());
  std::vector<char*> pointers;
  pointers.reserve(arguments.size() + 1);
  for (auto& each : arguments) pointers.push_back(each.data());
  pointers.push_back(nullptr);
  execv(program.c_str(), pointers.data());
  _exit(127);
}

bool read_more(int terminal, std::string& shown) {
  pollfd watched{terminal, POLLIN, 0};
  std::array<char, 16384> block{};
  const auto count =
      poll(&watched, 1, patience_ms) > 0 ? read(terminal, block.data(), block.size()) : 0;
  if (count > 0) shown.append(block.data(), static_cast<size_t>(count));
  return count > 0;
}

double milliseconds_for(const Launch& launch) {
  const winsize window{.ws_row = 24, .ws_col = 80};
  int terminal = -1;
  const auto began = std::chrono::steady_clock::now();
  const pid_t child = forkpty(&terminal, nullptr, nullptr, &window);
  if (child < 0) throw std::runtime_error("no pseudo-terminal could be opened");
  if (child == 0) become_labyrinth(launch.arguments);

  std::string shown;
  while (!shown.contains(launch.awaited) && read_more(terminal, shown)) continue;
  const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - began;
  const bool came = shown.contains(launch.awaited);
  kill(child, SIGTERM);
  while (read_more(terminal, shown)) continue;
  close(terminal);
  waitpid(child, nullptr, 0);
  if (!came)
    throw std::runtime_error(fmt::format("{} never showed \"{}\"", launch.name, launch.awaited));
  return taken.count();
}

void measure() {
  const std::vector<Launch> launches{
      {"--version", {"--version"}, "labyrinth"},
      {"official, in play", {"play", "--distribution", "official", "--name", "Wren"}, "help"},
      {"coffeebreak, in play", {"play", "--distribution", "coffeebreak", "--name", "Wren"}, "help"},
      {"the main menu", {"play"}, "Continue"},
  };
  fmt::print("{:<24}{:>12}{:>12}{:>12}\n", "Launch to screen", "median ms", "slowest ms",
             "x --version");
  double baseline = 0;
  for (const auto& launch : launches) {
    milliseconds_for(launch);  // Makes the world.
    std::array<double, runs> times{};
    for (double& each : times) each = milliseconds_for(launch);
    std::ranges::sort(times);
    const double median = times[runs / 2];
    if (baseline == 0) baseline = median;
    fmt::print("{:<24}{:>12.1f}{:>12.1f}{:>12.1f}\n", launch.name, median, times.back(),
               median / baseline);
  }
}

}  // namespace

int main() {
  std::string folder = (std::filesystem::temp_directory_path() / "labyrinth-XXXXXX").string();
  if (!mkdtemp(folder.data())) return 1;
  setenv("XDG_DATA_HOME", folder.c_str(), 1);
  setenv("XDG_CONFIG_HOME", folder.c_str(), 1);
  setenv("TERM", "xterm-256color", 1);
  int status = 0;
  try {
    measure();
  } catch (const std::exception& failure) {
    fmt::print(stderr, "{}\n", failure.what());
    status = 1;
  }
  std::filesystem::remove_all(folder);
  return status;
}
