#include "terminal/client/profile.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>

#include "base/convert.hpp"
#include "base/files.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "host/folders.hpp"

namespace labyrinth::terminal {
namespace {

constexpr size_t largest_profile = size_t{16} << 20;

Result<std::filesystem::path> profile_path() {
  auto beside = default_world_path("official");
  if (beside) beside->replace_filename("terminal.json");
  return beside;
}

Result<> replace_privately(const std::filesystem::path& path, std::string_view bytes) {
  std::error_code ignored;
  std::filesystem::create_directories(path.parent_path(), ignored);
  std::string draft = path.string() + ".XXXXXX";
  const int file = mkstemp(draft.data());
  const bool done = file >= 0 && ::write(file, bytes.data(), bytes.size()) == std::ssize(bytes) &&
                    fsync(file) == 0 && std::rename(draft.c_str(), path.c_str()) == 0;
  const int cause = errno;
  if (file >= 0) ::close(file);
  if (done) return {};
  std::filesystem::remove(draft, ignored);
  return fail("unwritable", "{}: cannot be written: {}", path.string(), std::strerror(cause));
}

}  // namespace

bool Seat::is_same(const Seat& other) const {
  return world == other.world && server == other.server && fold(name) == fold(other.name);
}

void Profile::sit(const Seat& seat) {
  std::erase_if(seats, [&](const Seat& each) { return each.is_same(seat); });
  seats.insert(seats.begin(), seat);
}

Result<Profile> read_profile() {
  const auto path = profile_path();
  std::error_code ignored;
  if (!path || !std::filesystem::exists(*path, ignored)) return Profile{};
  const auto bytes = read_file(*path, largest_profile);
  if (!bytes) return fail("unreadable", "{}: {}", path->string(), bytes.error().message);
  const auto json = parse_json(*bytes);
  Profile profile;
  if (json && !has_errors(from_value(profile, *json, Author::program))) return profile;
  return fail(
      "bad_profile",
      "{}: this file is damaged. Mend or remove it; it holds names and tokens, but no world.",
      path->string());
}

Result<> change_profile(const std::function<void(Profile&)>& change) {
  const auto path = profile_path();
  if (!path) return std::unexpected(path.error());
  auto profile = read_profile();
  if (!profile) return std::unexpected(profile.error());
  const std::string before = to_json(*profile);
  change(*profile);
  const std::string after = to_json(*profile);
  return after == before ? Result<>() : replace_privately(*path, after + '\n');
}

}  // namespace labyrinth::terminal
