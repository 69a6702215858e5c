#pragma once

#include <optional>

#include "base/reflect.hpp"
#include "host/world.hpp"

namespace labyrinth {

/// The settings that a TOML file spells as they are here.
struct PlainSettings {
  std::string world;
  std::string distribution;
  std::vector<std::string> decks;
  std::vector<std::string> without_decks;
  std::optional<uint64_t> seed;

  std::string listen;
  std::string public_url;
  std::string moderator;
  bool rate_limits = true;
  std::optional<int> max_connections;
  std::vector<std::string> trusted_proxies;
  std::string nats;
  std::string backups;
  std::optional<Duration> backup_every;
  std::optional<int> backups_kept;
  std::string log_format;
};
LABYRINTH_FIELDS(PlainSettings, world, distribution, decks, without_decks, seed, listen, public_url,
                 moderator, rate_limits, max_connections, trusted_proxies, nats, backups,
                 backup_every, backups_kept, log_format)

/// What a host can set, by flags or in a file.
struct Settings : PlainSettings {
  RuleSettings rules;

  WorldOptions world_options() const;
};

/// Paths in the file are relative to it. An error names the file and line.
Result<Settings> read_settings(const std::filesystem::path& file);

/// Lists are joined; otherwise whatever `later` sets wins.
Settings overlay(Settings earlier, const Settings& later);

}  // namespace labyrinth
