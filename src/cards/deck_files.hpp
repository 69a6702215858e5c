#pragma once

#include <optional>

#include "cards/deck.hpp"
#include "cards/limits.hpp"

namespace labyrinth {

/// How much a deck may hold, unpacked.
struct DeckAllowance {
  size_t files = deck_limits::files;
  size_t file_bytes = deck_limits::file_bytes;
  size_t total_bytes = deck_limits::total_bytes;
};

/// Gathers a deck's files within the limits. Errors do not name the deck.
class DeckFileCollector {
 public:
  explicit DeckFileCollector(const DeckAllowance& allowance = {}) : allowance_(allowance) {}

  const DeckAllowance& allowance() const { return allowance_; }

  /// Counts a file or folder, wanted or not.
  Result<> count_entry();
  Result<> add(const std::string& path, std::string bytes);

  DeckFiles take() { return std::move(files_); }

 private:
  DeckAllowance allowance_;
  DeckFiles files_;
  size_t entries_ = 0;
  size_t bytes_ = 0;
};

Result<DeckFiles> read_deck_folder(const std::filesystem::path& folder);
Result<DeckFiles> read_deck_zip(const std::filesystem::path& zip);
Result<DeckFiles> unzip_files(std::string_view zip, const DeckAllowance& allowance);

/// The same files always give the same bytes.
Result<std::string> zip_files(const DeckFiles& files);

/// Whether any part of the path is hidden, or was left by an editor or an archiver.
bool is_dropping(std::string_view path);

/// `written`, which may use either slash, as seen from `folder`; nothing if it leaves the deck.
std::optional<std::string> path_within_deck(std::string_view folder, std::string_view written);

/// The folder, with its slash, that holds every file; empty if there is none.
std::string common_folder(const DeckFiles& files);

}  // namespace labyrinth
