#include "cards/deck_files.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace labyrinth {

Result<> DeckFileCollector::count_entry() {
  if (++entries_ <= allowance_.files) return {};
  return fail("bad_deck", "a deck can hold at most {} files and folders", allowance_.files);
}

Result<> DeckFileCollector::add(const std::string& path, std::string bytes) {
  if (bytes.size() > allowance_.file_bytes) {
    return fail("bad_deck", "{} is over the limit of {} bytes", path, allowance_.file_bytes);
  }
  bytes_ += bytes.size();
  if (bytes_ > allowance_.total_bytes) {
    return fail("bad_deck", "a deck can hold at most {} MiB", allowance_.total_bytes >> 20U);
  }
  if (!files_.emplace(path, std::move(bytes)).second) {
    return fail("bad_deck", "it holds two files called {}", path);
  }
  return {};
}

bool is_dropping(std::string_view path) {
  const std::string folded = fold(path);
  return std::ranges::any_of(split(folded, '/'), [](std::string_view part) {
    const auto ends_it = [&](std::string_view end) { return part.ends_with(end); };
    constexpr std::array<std::string_view, 6> endings = {"~",    ".bak", ".orig",
                                                         ".swp", ".tmp", ":zone.identifier"};
    return part.starts_with('.') || part.starts_with("~$") ||
           (part.starts_with('#') && part.ends_with('#')) ||
           std::ranges::any_of(endings, ends_it) || part == "__macosx" || part == "thumbs.db" ||
           part == "desktop.ini";
  });
}

std::optional<std::string> path_within_deck(std::string_view folder, std::string_view written) {
  std::string path(written);
  std::ranges::replace(path, '\\', '/');
  const bool has_drive = path.find(":/") == 1;
  if (path.starts_with('/') || has_drive) return std::nullopt;
  path = (std::filesystem::path(folder) / path).lexically_normal().string();
  if (path == ".." || path.starts_with("../")) return std::nullopt;
  return path;
}

std::string common_folder(const DeckFiles& files) {
  if (files.empty()) return {};
  const std::string& first = files.begin()->first;
  const std::string folder = first.substr(0, first.find('/') + 1);
  return files.rbegin()->first.starts_with(folder) ? folder : "";
}

}  // namespace labyrinth
