#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <utility>

#include "base/result.hpp"

namespace labyrinth {

/// "Laby", in the header of every world's SQLite file.
inline constexpr uint32_t world_application_id = 0x4C616279;

/// An open file whose header says that it is a world. SQLite never sees any other, as merely
/// opening a database can change it. Errors begin with the path.
///
/// Closing any descriptor of a file drops the process's POSIX locks on it, so this must outlive
/// every SQLite connection to the file.
class WorldFile {
 public:
  /// To read, beside whoever may be writing.
  static Result<WorldFile> inspect(const std::filesystem::path& path);

  /// To write. One process at a time holds a file, by whatever name, until it lets go or dies.
  static Result<WorldFile> claim(const std::filesystem::path& path);

  WorldFile(WorldFile&& other) noexcept;
  ~WorldFile();

  const std::filesystem::path& path() const { return path_; }

  /// The format in the header; a later one may still be waiting in the log.
  size_t format() const { return format_; }

  /// Whether there is a write-ahead log beside it: a server is running, or was cut off.
  bool has_log() const;

 private:
  WorldFile(std::filesystem::path path, int descriptor)
      : path_(std::move(path)), descriptor_(descriptor) {}

  static Result<WorldFile> open(const std::filesystem::path& path, int access);

  std::filesystem::path path_;
  int descriptor_;
  size_t format_ = 0;
};

/// Makes a database that only its owner can read. `fill` writes it under another name, and may
/// throw; it then appears whole and durable, or not at all, and never in place of another file.
Result<> create_whole(const std::filesystem::path& path,
                      const std::function<void(const std::filesystem::path& draft)>& fill);

}  // namespace labyrinth
