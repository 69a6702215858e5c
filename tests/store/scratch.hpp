#pragma once

#include <cstdlib>
#include <filesystem>
#include <map>

#include "base/crypto.hpp"
#include "base/files.hpp"

namespace labyrinth {

/// A temporary folder, removed with all that is in it.
class Scratch {
 public:
  Scratch() {
    auto name = (std::filesystem::temp_directory_path() / "labyrinth-XXXXXX").string();
    if (!::mkdtemp(name.data())) throw std::runtime_error("cannot make " + name);
    folder_ = name;
  }
  Scratch(const Scratch&) = delete;
  ~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
  }

  std::string operator/(std::string_view name) const { return (folder_ / name).string(); }

  std::string write(std::string_view name, std::string_view bytes) const {
    const auto path = folder_ / name;
    std::filesystem::create_directories(path.parent_path());
    write_file(path, bytes).value();
    return path.string();
  }

  std::string read(std::string_view name) const {
    return read_file(folder_ / name, SIZE_MAX).value();
  }

  /// A hash of every file, to show that nothing changed and nothing was left behind.
  std::map<std::string, std::string> contents() const {
    std::map<std::string, std::string> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder_)) {
      const auto name = entry.path().lexically_relative(folder_).string();
      files[name] = entry.is_regular_file() ? to_hex(hash_of(read(name)), 8) : "";
    }
    return files;
  }

 private:
  std::filesystem::path folder_;
};

/// The message of a result that should be an error.
template <class T>
std::string error_of(const Result<T>& result) {
  return result ? "(no error)" : result.error().message;
}

}  // namespace labyrinth
