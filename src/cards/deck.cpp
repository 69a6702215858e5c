#include "cards/deck.hpp"

#include <algorithm>

#include "base/convert.hpp"
#include "base/text.hpp"
#include "cards/deck_files.hpp"
#include "cards/limits.hpp"
#include "cards/toml.hpp"

namespace labyrinth {
namespace {

struct ManifestFile {
  std::string name;
  std::string version;
  std::string licence;
  std::string license;
  std::string description;
  Value requires_;  // NOLINT(readability-identifier-naming): `requires` is a keyword.
};
LABYRINTH_FIELDS(ManifestFile, name, version, licence, license, description, requires_)

Diagnostics read_manifest(std::string_view bytes, Manifest& manifest) {
  const auto toml = parse_toml(bytes);
  if (!toml) return {toml.error()};
  ManifestFile written;
  Diagnostics problems = from_value(written, *toml, Author::person);
  manifest = {.name = std::string(trim(written.name)),
              .version = written.version,
              .licence = written.licence.empty() ? written.license : written.licence,
              .description = written.description,
              .required_line = written.requires_.line};
  if (has_errors(from_value(manifest.required, written.requires_, Author::person))) {
    problems.push_back({.line = manifest.required_line,
                        .message = "\"requires\" should be a list of decks' names"});
  }
  if (code_points(manifest.name).size() > deck_limits::name) {
    problems.push_back(
        {.line = (*toml)["name"].line,
         .message = fmt::format("\"name\" can be at most {} characters long", deck_limits::name)});
  }
  return problems;
}

DeckFiles::const_iterator find_manifest(const DeckFiles& files, const std::string& folder) {
  return std::ranges::find(files, fold(folder) + "deck.toml",
                           [](const auto& file) { return fold(file.first); });
}

DeckFiles without_folder(DeckFiles files, std::string_view folder) {
  DeckFiles inner;
  for (auto& [path, bytes] : files) inner.emplace(path.substr(folder.size()), std::move(bytes));
  return inner;
}

}  // namespace

Deck::Deck(std::string folder_name, std::string location, DeckFiles files)
    : folder_name_(std::move(folder_name)),
      location_(std::move(location)),
      files_(std::move(files)) {
  std::erase_if(files_, [](const auto& file) { return is_dropping(file.first); });
  // Zipping a folder puts all of it one level down.
  const std::string wrapper = common_folder(files_);
  if (!wrapper.empty() && find_manifest(files_, wrapper) != files_.end()) {
    files_ = without_folder(std::move(files_), wrapper);
    location_ = locate(wrapper.substr(0, wrapper.size() - 1));
  }
  if (const auto file = find_manifest(files_, ""); file != files_.end()) {
    diagnostics_ = read_manifest(file->second, manifest_);
    for (Diagnostic& each : diagnostics_) each.file = locate(file->first);
  }
  if (manifest_.name.empty()) manifest_.name = printable(folder_name_);
}

Deck Deck::of(const std::string& name, DeckFiles files) {
  return {name, name, std::move(files)};
}

Result<Deck> Deck::read(const std::filesystem::path& path) {
  namespace fs = std::filesystem;
  std::error_code failure;
  const fs::path real = fs::canonical(path, failure);
  if (failure) {
    return fail("bad_deck", "{}: there is no deck here: {}", path.string(), failure.message());
  }
  const bool is_folder = fs::is_directory(real, failure);
  if (!is_folder && !fs::is_regular_file(real, failure)) {
    return fail("bad_deck", "{}: a deck is a folder or a zip", path.string());
  }
  auto files = is_folder ? read_deck_folder(path) : read_deck_zip(path);
  if (!files) return fail("bad_deck", "{}: {}", path.string(), printable(files.error().message));
  return Deck((is_folder ? real.filename() : real.stem()).string(), path.string(),
              std::move(*files));
}

bool Deck::answers_to(std::string_view name) const {
  return slug(name) == slug(manifest_.name) || slug(name) == slug(folder_name_);
}

std::string Deck::locate(std::string_view path) const {
  if (path.empty()) return location_;
  return (location_ / std::filesystem::path(path).lexically_normal()).string();
}

Result<std::vector<Deck>> read_decks(std::span<const std::filesystem::path> paths) {
  std::vector<Deck> decks;
  for (size_t at = 0; at < paths.size(); ++at) {
    const auto is_same = [&](const auto& earlier) {
      std::error_code ignored;
      return std::filesystem::equivalent(earlier, paths[at], ignored);
    };
    if (std::ranges::any_of(paths.first(at), is_same)) continue;
    auto deck = Deck::read(paths[at]);
    if (!deck) return std::unexpected(deck.error());
    decks.push_back(std::move(*deck));
  }
  return decks;
}

}  // namespace labyrinth
