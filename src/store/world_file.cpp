#include "store/world_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <system_error>

namespace labyrinth {
namespace {

namespace fs = std::filesystem;

// The layout of an SQLite file's header.
constexpr size_t header_bytes = 100;
constexpr std::string_view sqlite_magic = "SQLite format 3";
constexpr size_t user_version_offset = 60;
constexpr size_t application_id_offset = 68;

uint32_t big_endian_at(std::string_view bytes, size_t offset) {
  uint32_t number = 0;
  for (const char byte : bytes.substr(offset, sizeof number)) {
    number = number << 8 | static_cast<unsigned char>(byte);
  }
  return number;
}

/// The error's message says what the file is instead.
Result<size_t> read_format(int descriptor) {
  struct stat status{};
  if (::fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode)) {
    return fail("not_a_world", "it is not an ordinary file");
  }
  if (status.st_size == 0) return fail("not_a_world", "it is empty");
  std::string header(header_bytes, 0);
  if (::pread(descriptor, header.data(), header.size(), 0) != std::ssize(header) ||
      !header.starts_with(sqlite_magic)) {
    return fail("not_a_world", "it is some other kind of file");
  }
  if (big_endian_at(header, application_id_offset) != world_application_id) {
    return fail("not_a_world", "it is another program's SQLite database");
  }
  return big_endian_at(header, user_version_offset);
}

fs::path log_of(const fs::path& path) {
  std::error_code error;
  const auto target = fs::canonical(path, error);
  return (error ? path : target).string() + "-wal";
}

[[noreturn]] void throw_errno() {
  throw std::system_error(errno, std::generic_category());
}

void sync_to_disk(const fs::path& path) {
  const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) throw_errno();
  const int cause = ::fsync(descriptor) == 0 ? 0 : errno;
  ::close(descriptor);
  // Some file systems cannot sync a folder.
  if (cause != 0 && cause != EINVAL) throw std::system_error(cause, std::generic_category());
}

/// A temporary file beside its destination, removed unless published.
class Draft {
 public:
  explicit Draft(const fs::path& destination)
      : destination_(fs::absolute(destination)), path_(destination_.string() + "-draft-XXXXXX") {
    const int descriptor = ::mkstemp(path_.data());
    if (descriptor < 0) throw_errno();
    ::close(descriptor);
  }
  Draft(const Draft&) = delete;

  ~Draft() {
    for (const char* suffix : {"", "-journal", "-wal", "-shm"}) ::unlink((path_ + suffix).c_str());
  }

  const std::string& path() const { return path_; }

  void publish() const {
    sync_to_disk(path_);
    // Both refuse to replace a file; few file systems lack both.
    if (::renameat2(AT_FDCWD, path_.c_str(), AT_FDCWD, destination_.c_str(), RENAME_NOREPLACE) !=
            0 &&
        ::link(path_.c_str(), destination_.c_str()) != 0) {
      throw_errno();
    }
    sync_to_disk(destination_.parent_path());
  }

 private:
  fs::path destination_;
  std::string path_;
};

}  // namespace

WorldFile::WorldFile(WorldFile&& other) noexcept
    : path_(std::move(other.path_)),
      descriptor_(std::exchange(other.descriptor_, -1)),
      format_(other.format_) {}

WorldFile::~WorldFile() {
  if (descriptor_ >= 0) ::close(descriptor_);
}

Result<WorldFile> WorldFile::open(const fs::path& path, int access) {
  if (std::error_code ignored; fs::is_directory(path, ignored)) {
    return fail("not_a_world", "{}: not a Labyrinth world: it is a folder", path.string());
  }
  // Without O_NONBLOCK a named pipe would hang here.
  const int descriptor = ::open(path.c_str(), access | O_CLOEXEC | O_NONBLOCK);
  if (descriptor < 0) {
    return fail("unreadable", "{}: cannot be opened: {}", path.string(), std::strerror(errno));
  }
  WorldFile file(path, descriptor);
  const auto format = read_format(descriptor);
  if (!format) {
    return fail("not_a_world", "{}: not a Labyrinth world: {}", path.string(),
                format.error().message);
  }
  file.format_ = *format;
  return file;
}

Result<WorldFile> WorldFile::inspect(const fs::path& path) {
  return open(path, O_RDONLY);
}

Result<WorldFile> WorldFile::claim(const fs::path& path) {
  auto file = open(path, O_RDWR);
  if (!file || ::flock(file->descriptor_, LOCK_EX | LOCK_NB) == 0) return file;
  if (errno != EWOULDBLOCK) {
    return fail("unwritable", "{}: cannot be locked: {}", path.string(), std::strerror(errno));
  }
  return fail("world_in_use",
              "{}: this world is already in use by another process; stop that one first, or "
              "choose another file with --world",
              path.string());
}

bool WorldFile::has_log() const {
  std::error_code ignored;
  return fs::exists(log_of(path_), ignored);
}

Result<> create_whole(const fs::path& path, const std::function<void(const fs::path&)>& fill) {
  std::error_code error;
  if (fs::exists(fs::symlink_status(path, error))) {
    return fail("file_exists", "{}: already exists, and will not be overwritten", path.string());
  }
  // SQLite would replay a stray log into the new file.
  if (const auto log = log_of(path); fs::file_size(log, error) > 0 && !error) {
    return fail("file_exists",
                "{}: holds the last changes to an earlier world of this name; move it along with "
                "that world, or delete it",
                log.string());
  }
  try {
    const Draft draft(path);
    fill(draft.path());
    draft.publish();
    return {};
  } catch (const std::exception& failure) {
    return fail("unwritable", "{}: cannot be created: {}", path.string(), failure.what());
  }
}

}  // namespace labyrinth
