#include <algorithm>

#include "base/files.hpp"
#include "cards/deck_files.hpp"
#include "cards/limits.hpp"

namespace labyrinth {
namespace {

namespace fs = std::filesystem;

class FolderWalk {
 public:
  explicit FolderWalk(const fs::path& root) : root_(fs::canonical(root)) {}

  Result<DeckFiles> read() {
    if (const auto walked = walk(root_, "", 0); !walked) return std::unexpected(walked.error());
    return collector_.take();
  }

 private:
  Result<> walk(const fs::path& folder, const std::string& prefix, int depth) {
    if (depth > deck_limits::folder_depth) {
      return fail("bad_deck", "{} is more than {} folders deep", prefix, deck_limits::folder_depth);
    }
    for (const auto& entry : fs::directory_iterator(folder)) {
      if (auto counted = collector_.count_entry(); !counted) return counted;
      const std::string path = prefix + entry.path().filename().string();
      if (is_dropping(path)) continue;
      if (auto visited = visit(entry, path, depth); !visited) return visited;
    }
    return {};
  }

  Result<> visit(const fs::directory_entry& entry, const std::string& path, int depth) {
    if (entry.is_symlink()) {
      std::error_code failure;
      const fs::path target = fs::canonical(entry.path(), failure);
      if (failure) return fail("bad_deck", "{} is a broken link", path);
      if (std::ranges::mismatch(root_, target).in1 != root_.end()) {
        return fail("bad_deck", "{} is a link that leads outside the deck; copy the file in", path);
      }
    }
    if (entry.is_directory()) return walk(entry.path(), path + '/', depth + 1);
    if (!entry.is_regular_file()) return fail("bad_deck", "{} is not an ordinary file", path);
    auto bytes = read_file(entry.path(), deck_limits::file_bytes);
    if (!bytes) return fail("bad_deck", "{} {}", path, bytes.error().message);
    return collector_.add(path, std::move(*bytes));
  }

  fs::path root_;
  DeckFileCollector collector_;
};

}  // namespace

Result<DeckFiles> read_deck_folder(const std::filesystem::path& folder) {
  try {
    return FolderWalk(folder).read();
  } catch (const fs::filesystem_error& error) {
    return fail("bad_deck", "cannot be read: {}", error.what());
  }
}

}  // namespace labyrinth
