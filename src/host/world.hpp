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
  std::string world;         ///< A file or database. Empty: the distribution's own file.
  std::string distribution;  ///< A name or a file. Empty: `official` for a new world.
  std::vector<std::string> decks;
  std::vector<std::string> dropped_decks;
  RuleSettings rules;
  std::optional<uint64_t> seed;
  bool in_memory_by_default = false;  ///< What an empty `world` means instead.
};

/// A store, its cards and the engine that runs on them.
class World {
 public:
  /// Creates the world if need be. An error has changed nothing. Warnings and the faults of decks
  /// are added to `out`.
  static Result<std::unique_ptr<World>> open(const WorldOptions& options, Diagnostics& out);

  Engine& engine() { return engine_; }
  Store& store() { return *store_; }

  const std::string& distribution() const { return about_.distribution; }
  /// Empty for a world in memory. For one in a database, its address without any password.
  const std::filesystem::path& path() const { return about_.path; }
  /// The URL as given; empty unless the world is in a database.
  const std::string& database() const { return about_.database; }
  /// Whether its secret came from a seed, so that anyone who guesses that can foresee every roll.
  bool seeded() const { return about_.seeded; }
  /// Whether this opening made it.
  bool is_new() const { return about_.is_new; }

  /// Copies it to a new file, on any thread, while play goes on.
  Result<> back_up(const std::filesystem::path& copy) const;

 private:
  struct About {
    std::string distribution;
    std::filesystem::path path;
    bool seeded = false;
    bool is_new = false;
    std::string database;
  };

  World(About about, std::unique_ptr<Store> store, Setting setting);

  About about_;
  std::unique_ptr<Store> store_;
  Engine engine_;
};

}  // namespace labyrinth
