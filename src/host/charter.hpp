#pragma once

#include <map>

#include "base/crypto.hpp"
#include "base/reflect.hpp"
#include "engine/store.hpp"

namespace labyrinth {

/// What a world remembers of how it was set up.
struct Charter {
  std::string secret;  ///< In hexadecimal.
  bool seeded = false;

  std::string distribution;  ///< Its name.
  /// Empty for a shipped one. It is read again at every start, so that a world follows its updates.
  std::string distribution_file;

  /// Those added to the distribution's: absolute paths, and the names of shipped ones.
  std::vector<std::string> decks;
  /// The names of those of the distribution's that are switched off.
  std::vector<std::string> without_decks;
  std::map<std::string, std::string> rules;

  bool operator==(const Charter&) const = default;
};
LABYRINTH_FIELDS(Charter, secret, seeded, distribution, distribution_file, decks, without_decks,
                 rules)

/// The same for one seed; random without one.
std::string secret_from(std::optional<uint64_t> seed);

/// The error's message does not name the file.
Result<Charter> read_charter(Store& store);

/// The commit that stores it.
Batch batch_of(const Charter& charter);

}  // namespace labyrinth
