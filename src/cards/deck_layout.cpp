#include "cards/deck_layout.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "cards/deck_files.hpp"

namespace labyrinth {
namespace {

/// Empty for a file at the top.
std::string_view top_folder(std::string_view path) {
  return path.contains('/') ? path.substr(0, path.find('/')) : std::string_view();
}

const KindSpec* kind_in(const Vocabulary& vocabulary, std::string_view folder) {
  const auto found = std::ranges::find(vocabulary.kinds(), fold(trim(folder)), &KindSpec::folder);
  return found == vocabulary.kinds().end() ? nullptr : &*found;
}

/// Ink's editors export `story.ink.json` beside a script.
bool is_card_file(std::string_view path) {
  const std::string name = fold(path);
  return (name.ends_with(".json") && !name.ends_with(".ink.json")) || name.ends_with(".jsonc");
}

bool is_misnamed_card_file(std::string_view path) {
  const std::string name = fold(path);
  return name.contains(".json.") || name.ends_with(".json5") || name.ends_with(".yaml") ||
         name.ends_with(".yml") || name.ends_with(".toml");
}

/// The length of the folder that a whole deck was zipped in, or zero.
size_t wrapper_length(const Vocabulary& vocabulary, const DeckFiles& files) {
  const std::string wrapper = common_folder(files);
  const auto is_in_kind = [&](const auto& file) {
    return kind_in(vocabulary, top_folder(file.first.substr(wrapper.size()))) != nullptr;
  };
  return std::ranges::any_of(files, is_in_kind) ? wrapper.size() : 0;
}

std::string unknown_folder(const Vocabulary& vocabulary, std::string_view folder) {
  std::vector<std::string> folders;
  for (const auto& kind : vocabulary.kinds()) folders.emplace_back(kind.folder);
  return fmt::format("no kind of card is kept in \"{}\", so its files are not read.{}", folder,
                     did_you_mean(folder, folders));
}

}  // namespace

std::string kind_folders(const Vocabulary& vocabulary) {
  std::vector<std::string> folders;
  for (const auto& kind : vocabulary.kinds()) folders.push_back(fmt::format("{}/", kind.folder));
  return join_prose(folders, "or");
}

std::vector<CardFile> find_card_files(const Vocabulary& vocabulary, const Deck& deck,
                                      Diagnostics& diagnostics) {
  const auto warn = [&](std::string_view path, std::string message) {
    add_limited(diagnostics, {Severity::warning, deck.locate(path), 0, std::move(message)});
  };
  const size_t wrapper = wrapper_length(vocabulary, deck.files());
  std::vector<CardFile> found;
  std::set<std::string_view> unknown_folders;
  for (const auto& [path, bytes] : deck.files()) {
    const auto folder = top_folder(std::string_view(path).substr(wrapper));
    const KindSpec* kind = kind_in(vocabulary, folder);
    if (!is_card_file(path)) {
      if (kind && is_misnamed_card_file(path)) warn(path, "not read: cards are in .json files");
    } else if (kind) {
      found.push_back({.deck = &deck, .kind = kind, .path = path});
    } else if (folder.empty()) {
      warn(path, "not read: cards belong in " + kind_folders(vocabulary));
    } else if (unknown_folders.insert(folder).second) {
      warn(path.substr(0, wrapper + folder.size()), unknown_folder(vocabulary, folder));
    }
  }
  return found;
}

}  // namespace labyrinth
