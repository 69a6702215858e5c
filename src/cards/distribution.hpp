#pragma once

#include <filesystem>

#include "cards/rule_settings.hpp"

namespace labyrinth {

/// A choice of decks and rules.
struct Distribution {
  std::string name;
  std::string description;
  std::vector<std::filesystem::path> decks;  ///< For read_decks.
  RuleSettings rules;
};

/// Reads `data_folder/distributions/NAME.toml`, or any file if given a path. Its decks are paths
/// relative to the file, or names of those in `data_folder/decks`. An error (`bad_distribution`)
/// names the file and line.
Result<Distribution> load_distribution(std::string_view name_or_file,
                                       const std::filesystem::path& data_folder);

}  // namespace labyrinth
