#include "cli/settings.hpp"

#include "base/convert.hpp"
#include "base/files.hpp"
#include "base/json.hpp"
#include "cards/limits.hpp"
#include "cards/toml.hpp"
#include "host/deck_choice.hpp"
#include "host/whereabouts.hpp"

namespace labyrinth {
namespace {

struct SettingsFile : PlainSettings {
  std::map<std::string, Value> rules;
};
LABYRINTH_FIELDS_AFTER(SettingsFile, PlainSettings, rules)

/// A bare name with nothing of that name beside the file is left to mean a shipped one.
void anchor(std::string& name_or_path, const std::filesystem::path& folder) {
  std::error_code ignored;
  const auto beside = folder / name_or_path;
  if (name_or_path.contains('/') ||
      (!name_or_path.empty() && std::filesystem::exists(beside, ignored))) {
    name_or_path = beside.string();
  }
}

void anchor_paths(Settings& settings, const std::filesystem::path& folder) {
  if (!settings.world.empty() && !is_database(settings.world)) {
    settings.world = (folder / settings.world).string();
  }
  if (!settings.backups.empty()) settings.backups = (folder / settings.backups).string();
  anchor(settings.distribution, folder);
  for (auto& deck : settings.decks) anchor(deck, folder);
  for (auto& deck : settings.without_decks) anchor(deck, folder);
}

}  // namespace

WorldOptions Settings::world_options() const {
  return {.world = world,
          .distribution = distribution,
          .decks = decks,
          .dropped_decks = without_decks,
          .rules = rules,
          .seed = seed};
}

Result<Settings> read_settings(const std::filesystem::path& file) {
  const auto refuse_file = [&](Diagnostic problem) {
    problem.severity = Severity::error;
    problem.file = file.string();
    return fail("bad_config", "{}", to_string(problem));
  };
  const auto bytes = read_file(file, deck_limits::toml_bytes);
  if (!bytes) return refuse_file({.message = bytes.error().message});
  const auto toml = parse_toml(*bytes);
  if (!toml) return refuse_file(toml.error());

  // Even an unknown field is refused: a misspelt `world` would open another one.
  SettingsFile written;
  const auto problems = from_value(written, *toml, Author::person);
  if (!problems.empty()) return refuse_file(problems.front());

  Settings settings;
  static_cast<PlainSettings&>(settings) = written;
  for (const auto& [key, value] : written.rules) {
    const auto* text = value.as<std::string>();
    settings.rules.push_back({key, text ? *text : to_json(value), file.string(), value.line});
  }
  anchor_paths(settings, file.parent_path());
  return settings;
}

Settings overlay(Settings earlier, const Settings& later) {
  for (const auto text :
       {&Settings::world, &Settings::distribution, &Settings::listen, &Settings::public_url,
        &Settings::moderator, &Settings::nats, &Settings::backups, &Settings::log_format}) {
    if (!(later.*text).empty()) earlier.*text = later.*text;
  }
  // A deck that `later` drops must not be added back by `earlier`.
  for (const auto& deck : later.without_decks) {
    std::erase_if(earlier.decks, [&](const auto& added) { return is_deck_called(added, deck); });
  }
  for (const auto list : {&Settings::decks, &Settings::without_decks, &Settings::trusted_proxies}) {
    (earlier.*list).insert((earlier.*list).end(), (later.*list).begin(), (later.*list).end());
  }
  earlier.rules.insert(earlier.rules.end(), later.rules.begin(), later.rules.end());
  if (later.seed) earlier.seed = later.seed;
  if (later.max_connections) earlier.max_connections = later.max_connections;
  if (later.backup_every) earlier.backup_every = later.backup_every;
  if (later.backups_kept) earlier.backups_kept = later.backups_kept;
  earlier.rate_limits = earlier.rate_limits && later.rate_limits;
  return earlier;
}

}  // namespace labyrinth
