#include "host/folders.hpp"

#include <cstdlib>

#include "base/text.hpp"

namespace labyrinth {

std::filesystem::path data_folder() {
  std::error_code ignored;
  const auto beside = std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path();
  auto built = beside / "share/labyrinth";
  if (std::filesystem::is_directory(built, ignored)) return built;
  return beside.parent_path() / "share/labyrinth";
}

Result<std::filesystem::path> default_world_path(std::string_view distribution) {
  const auto name = slug(distribution);
  const auto file =
      std::filesystem::path("labyrinth") / ((name.empty() ? "unnamed" : name) + ".world");
  // The XDG specification says to ignore a relative path.
  if (const char* data = std::getenv("XDG_DATA_HOME"); data && data[0] == '/') return data / file;
  if (const char* home = std::getenv("HOME"); home && home[0] == '/') {
    return std::filesystem::path(home) / ".local/share" / file;
  }
  return fail("no_data_folder",
              "neither XDG_DATA_HOME nor HOME is set; name the world's file with --world");
}

}  // namespace labyrinth
