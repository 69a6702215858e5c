#include "cli/commands.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <iostream>
#include <sstream>

#include "base/files.hpp"
#include "base/text.hpp"
#include "cli/report.hpp"
#include "cli/script.hpp"
#include "game/game.hpp"
#include "ink/tools/commands.hpp"

namespace labyrinth {
namespace {

int play_in_world(const Settings& settings, std::istream& in, const std::string& name) {
  auto options = settings.world_options();
  options.in_memory_by_default = true;
  const auto world = open_or_report(options);
  if (!world) return exit_bad_input;
  return play_script(world->engine(), in, name, std::cout, std::cerr);
}

}  // namespace

std::unique_ptr<World> open_or_report(const WorldOptions& options) {
  Diagnostics diagnostics;
  auto world = World::open(options, diagnostics);
  std::cerr << to_string(diagnostics);
  if (world) return std::move(*world);
  report(world.error(), std::cerr);
  return nullptr;
}

int run_script(const Settings& settings, const std::string& file) {
  if (file.empty() || file == "-") return play_in_world(settings, std::cin, "stdin");

  // Streamed, as it may be a named pipe.
  std::ifstream in(file, std::ios::binary);
  const int first = in.peek();
  if (in.fail()) {
    return report(fail("unreadable", "{}: cannot be read: {}", file, std::strerror(errno)).error(),
                  std::cerr);
  }
  const bool is_utf16 = first == 0xFF || first == 0xFE;
  if (!is_utf16) return play_in_world(settings, in, file);

  constexpr size_t max_utf16_bytes = 64 << 20;
  auto text = read_file(file, max_utf16_bytes);
  if (text) text = decode_text(*text);
  if (!text) return report({"unreadable", file + ": " + text.error().message}, std::cerr);
  std::istringstream decoded(*text);
  return play_in_world(settings, decoded, file);
}

int run_ink_check(const std::filesystem::path& file, int walks, int32_t seed) {
  std::vector<ink::HostFunction> functions;
  for (const auto& function : game_rulebook().vocabulary.functions()) {
    functions.push_back({function.name, function.arity});
  }
  return ink::check_file(file, walks, seed, std::cout, std::cerr, functions);
}

}  // namespace labyrinth
