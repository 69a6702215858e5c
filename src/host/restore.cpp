#include "host/restore.hpp"

#include "host/transfer.hpp"
#include "host/whereabouts.hpp"
#include "host/world_check.hpp"
#include "store/world_file.hpp"

namespace labyrinth {
namespace {

namespace fs = std::filesystem;

bool is_taken(const std::string& path) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(path, ignored)) || fs::exists(path + "-wal", ignored);
}

std::string free_name(const std::string& stem) {
  std::string name = stem;
  for (int number = 2; is_taken(name); ++number) name = fmt::format("{}-{}", stem, number);
  return name;
}

/// With its log, which holds its latest changes and would ruin any other file of its name.
Result<> move_world_file(const std::string& from, const std::string& to) {
  for (const char* suffix : {"", "-wal", "-shm"}) {
    std::error_code error;
    fs::rename(from + suffix, to + suffix, error);
    if (error && error != std::errc::no_such_file_or_directory) {
      return fail("unwritable", "{}: cannot be moved: {}", from + suffix, error.message());
    }
  }
  return {};
}

Result<std::string> replace_file(const std::string& backup, const std::string& given) {
  std::error_code error;
  const std::string world = fs::weakly_canonical(given, error).string();
  if (error) return fail("unwritable", "{}: {}", given, error.message());
  if (fs::is_directory(world, error)) return fail("not_a_world", "{}: is a folder", given);
  // A damaged file cannot be claimed, but then nobody is serving it either.
  const auto claim = WorldFile::claim(world);
  if (!claim && claim.error().code == "world_in_use") {
    return fail("world_in_use", "{}: this world is being served; stop the server first", given);
  }
  const std::string fresh = free_name(world + ".restoring");
  std::string aside = free_name(world + ".replaced");
  auto done = copy_world(backup, fresh);
  if (done) done = move_world_file(world, aside);
  if (done) done = move_world_file(fresh, world);
  if (!done) return std::unexpected(done.error());
  return aside;
}

}  // namespace

Result<std::string> restore_world(const std::string& backup, const std::string& world,
                                  Diagnostics& out) {
  const auto audit = check_world(backup, out);
  if (!audit) return std::unexpected(audit.error());
  if (!audit->findings.empty()) {
    return fail("bad_world", "{}: nothing was restored, as this backup has faults. The first: {}",
                shown_world(backup), audit->findings.front());
  }
  if (!is_database(world) && is_taken(world)) return replace_file(backup, world);
  if (auto copied = copy_world(backup, world); !copied) return std::unexpected(copied.error());
  return "";
}

}  // namespace labyrinth
