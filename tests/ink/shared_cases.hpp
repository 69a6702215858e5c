#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

#include "base/files.hpp"

namespace labyrinth::ink {

inline std::filesystem::path shared_ink_folder() {
  return std::filesystem::path(LABYRINTH_SOURCE_DIR).parent_path() / "shared" / "ink";
}

/// The folders of one kind of case, in order of name.
inline std::vector<std::filesystem::path> shared_cases(std::string_view kind) {
  std::vector<std::filesystem::path> folders;
  for (const auto& entry : std::filesystem::directory_iterator(shared_ink_folder() / kind)) {
    if (entry.is_directory()) folders.push_back(entry.path());
  }
  std::ranges::sort(folders);
  return folders;
}

inline std::string contents(const std::filesystem::path& path) {
  return read_file(path, size_t{16} << 20).value();
}

}  // namespace labyrinth::ink
