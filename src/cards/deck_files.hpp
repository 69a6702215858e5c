#pragma once

#include <optional>

#include "cards/deck.hpp"

namespace labyrinth {

/// Gathers a deck's files within the limits. Errors do not name the deck.
class DeckFileCollector {
 public:
  /// Counts a file or folder, wanted or not.
  Result<> count_entry();
  Result<> add(const std::string& path, std::string bytes);

  DeckFiles take() { return std::move(files_); }

 private:
  DeckFiles files_;
  size_t entries_ = 0;
  size_t bytes_ = 0;
};

Result<DeckFiles> read_deck_folder(const std::filesystem::path& folder);
Result<DeckFiles> read_deck_zip(const std::filesystem::path& zip);

/// Whether any part of the path is hidden, or was left by an editor or an archiver.
bool is_dropping(std::string_view path);

/// `written`, which may use either slash, as seen from `folder`; nothing if it leaves the deck.
std::optional<std::string> path_within_deck(std::string_view folder, std::string_view written);

/// The folder, with its slash, that holds every file; empty if there is none.
std::string common_folder(const DeckFiles& files);

}  // namespace labyrinth
