#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "base/diagnostic.hpp"
#include "cards/rule_settings.hpp"
#include "engine/engine.hpp"

namespace labyrinth {

/// What a host asks for. Anything left out stays as the world remembers it.
struct WorldOptions {
  std::string world;         ///< A file. Empty: the distribution's own, in the user's data folder.
  std::string distribution;  ///< A name or a file. Empty: `official` for a new world.
  std::vector<std::string> decks;
  std::vector<std::string> dropped_decks;
  RuleSettings rules;
  std::optional<uint64_t> seed;
  bool in_memory_by_default = false;  ///< What an empty `world` means instead.
};

/// Refuses the address of a database server.
Result<> check_is_file_name(std::string_view world);

/// A store, its cards and the engine that runs on them.
class World {
 public:
  /// Creates the world if need be. An error has changed nothing. Warnings and the faults of decks
  /// are added to `out`.
  static Result<std::unique_ptr<World>> open(const WorldOptions& options, Diagnostics& out);

  Engine& engine() { return engine_; }
  Store& store() { return *store_; }

  const std::string& distribution() const { return about_.distribution; }
  /// Empty for a world in memory.
  const std::filesystem::path& path() const { return about_.path; }
  /// Whether its secret came from a seed, so that anyone who guesses that can foresee every roll.
  bool seeded() const { return about_.seeded; }
  /// Whether this opening made it.
  bool is_new() const { return about_.is_new; }

 private:
  struct About {
    std::string distribution;
    std::filesystem::path path;
    bool seeded = false;
    bool is_new = false;
  };

  World(About about, std::unique_ptr<Store> store, Setting setting);

  About about_;
  std::unique_ptr<Store> store_;
  Engine engine_;
};

}  // namespace labyrinth
