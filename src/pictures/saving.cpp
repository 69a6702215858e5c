#include "pictures/saving.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <thread>

#include "base/files.hpp"
#include "base/text.hpp"
#include "host/folders.hpp"

namespace labyrinth {

Result<std::filesystem::path> save_picture(std::string_view png, std::string_view name) {
  const auto world = default_world_path({});
  if (!world) return fail("no_data_folder", "Set HOME or XDG_DATA_HOME, to have pictures saved.");
  const auto folder = world->parent_path() / "pictures";
  std::error_code ignored;
  std::filesystem::create_directories(folder, ignored);

  const std::string words = slug(shorten(name, 48));
  const std::string stem = words.empty() ? "picture" : words;
  auto path = folder / (stem + ".png");
  for (int copy = 2; std::filesystem::exists(path, ignored); ++copy)
    path = folder / fmt::format("{}-{}.png", stem, copy);
  if (const auto written = write_file(path, png); !written)
    return fail(written.error().code, "{}: {}", path.string(), written.error().message);
  return path;
}

bool open_picture(const std::filesystem::path& path) {
  if (!std::getenv("DISPLAY") && !std::getenv("WAYLAND_DISPLAY")) return false;
  // The viewer must not write over the terminal's screen, nor take its keys.
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_addopen(&streams, stream, "/dev/null", O_RDWR, 0);
  posix_spawn_file_actions_addclosefrom_np(&streams, STDERR_FILENO + 1);
  std::string program = "xdg-open";
  std::string file = std::filesystem::absolute(path).string();
  const std::array<char*, 3> arguments{program.data(), file.data(), nullptr};
  pid_t viewer = 0;
  const int error =
      posix_spawnp(&viewer, arguments[0], &streams, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&streams);
  if (error == 0) std::thread([viewer] { waitpid(viewer, nullptr, 0); }).detach();
  return error == 0;
}

}  // namespace labyrinth
