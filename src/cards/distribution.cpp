#include "cards/distribution.hpp"

#include <algorithm>
#include <tuple>

#include "base/convert.hpp"
#include "base/files.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "cards/limits.hpp"
#include "cards/toml.hpp"

namespace labyrinth {
namespace {

namespace fs = std::filesystem;

struct DistributionFile {
  std::string name;
  std::string description;
  std::vector<std::string> decks;
  std::map<std::string, Value> rules;
};
LABYRINTH_FIELDS(DistributionFile, name, description, decks, rules)

bool is_present(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

bool is_bare_name(std::string_view text) {
  return !text.contains('/') && !text.starts_with('.');
}

/// A suggestion from the folder's entries with this extension, and the list of them.
std::string offer_names(std::string_view wanted, const fs::path& folder,
                        std::string_view extension) {
  std::vector<std::string> names;
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(folder, ignored)) {
    if (entry.path().extension() == extension) names.push_back(entry.path().stem().string());
  }
  if (names.empty()) return fmt::format(" None is installed in {}.", folder.string());
  std::ranges::sort(names);
  return fmt::format("{} Those that ship are {}.", did_you_mean(wanted, names), join_prose(names));
}

Result<fs::path> find_distribution(std::string_view name, const fs::path& folder) {
  fs::path shipped = folder / (fold(name) + ".toml");
  if (is_bare_name(name) && is_present(shipped)) return shipped;
  if (is_present(name)) return fs::path(name);
  return fail("bad_distribution", "There is no distribution or file called \"{}\".{}",
              printable(name), offer_names(name, folder, ".toml"));
}

/// A bare name is a shipped deck before it is a neighbour, so `./pit` can say which is meant.
std::optional<fs::path> find_deck(const std::string& name, const fs::path& file,
                                  const fs::path& shipped) {
  if (name.empty()) return std::nullopt;
  if (is_bare_name(name) && is_present(shipped / name)) return shipped / name;
  const fs::path beside = file.parent_path() / name;
  return is_present(beside) ? std::optional(beside) : std::nullopt;
}

RuleSettings settings_in(const DistributionFile& written, const fs::path& file) {
  RuleSettings settings;
  for (const auto& [key, value] : written.rules) {
    const auto* text = value.as<std::string>();
    settings.push_back({key, text ? *text : to_json(value), file.string(), value.line});
  }
  std::ranges::sort(settings, {}, [](const auto& each) { return std::tie(each.line, each.key); });
  return settings;
}

}  // namespace

Result<Distribution> load_distribution(std::string_view name_or_file, const fs::path& data_folder) {
  const auto file = find_distribution(name_or_file, data_folder / "distributions");
  if (!file) return std::unexpected(file.error());
  const auto refuse = [&](Diagnostic problem) {
    problem.severity = Severity::error;
    problem.file = file->string();
    return fail("bad_distribution", "{}", to_string(problem));
  };
  const auto bytes = read_file(*file, deck_limits::toml_bytes);
  if (!bytes) return refuse({.message = bytes.error().message});
  const auto toml = parse_toml(*bytes);
  if (!toml) return refuse(toml.error());
  DistributionFile written;
  // Even an unknown field is refused: a misspelt `decks` or `rules` would make another world.
  const Diagnostics problems = from_value(written, *toml, Author::person);
  if (!problems.empty()) return refuse(problems.front());

  Distribution distribution{.name = written.name.empty() ? file->stem().string() : written.name,
                            .description = written.description,
                            .rules = settings_in(written, *file)};
  for (const std::string& name : written.decks) {
    auto deck = find_deck(name, *file, data_folder / "decks");
    if (!deck) {
      return refuse(
          {.line = (*toml)["decks"].line,
           .message = fmt::format("there is no deck \"{}\" beside this file or shipped.{}", name,
                                  offer_names(name, data_folder / "decks", ""))});
    }
    distribution.decks.push_back(std::move(*deck));
  }
  return distribution;
}

}  // namespace labyrinth
