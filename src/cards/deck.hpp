#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "base/diagnostic.hpp"
#include "base/result.hpp"

namespace labyrinth {

/// A deck's files, by their paths within it (`props/oar.json`).
using DeckFiles = std::map<std::string, std::string>;

/// What `deck.toml` says.
struct Manifest {
  std::string name;
  std::string version;
  std::string licence;
  std::string description;
  std::vector<std::string> required;  ///< Names of other decks.
  int required_line = 0;
};

/// The files of a deck, held in memory, so that nothing a card names can lie outside it.
class Deck {
 public:
  /// From a folder or a zip. The error (`bad_deck`) names the path.
  static Result<Deck> read(const std::filesystem::path& path);

  static Deck of(const std::string& name, DeckFiles files);

  /// From `deck.toml`, or else the name of the folder or zip.
  const std::string& name() const { return manifest_.name; }
  const Manifest& manifest() const { return manifest_; }
  const DeckFiles& files() const { return files_; }

  /// Whether `requires = [name]` means this deck: by its own name or its folder's.
  bool answers_to(std::string_view name) const;

  /// How diagnostics name one of its files, or with no path the deck itself.
  std::string locate(std::string_view path = {}) const;

  /// Faults of the manifest, which loading reports.
  const Diagnostics& diagnostics() const { return diagnostics_; }

 private:
  Deck(std::string folder_name, std::string location, DeckFiles files);

  std::string folder_name_;
  std::string location_;
  DeckFiles files_;
  Manifest manifest_;
  Diagnostics diagnostics_;
};

/// Each in turn; a path given twice is read once.
Result<std::vector<Deck>> read_decks(std::span<const std::filesystem::path> paths);

}  // namespace labyrinth
