#include "host/setup.hpp"

#include "base/text.hpp"
#include "cards/load.hpp"
#include "game/game.hpp"
#include "host/deck_choice.hpp"
#include "host/folders.hpp"

namespace labyrinth {
namespace {

Result<Distribution> remembered_distribution(const Charter& charter) {
  const bool shipped = charter.distribution_file.empty();
  auto distribution =
      load_distribution(shipped ? charter.distribution : charter.distribution_file, data_folder());
  if (distribution) return distribution;
  return fail("bad_distribution",
              "{}\n    This world was made with it. If it moved, give its new path with "
              "--distribution.",
              distribution.error().message);
}

/// Empty for a shipped one, whose place depends on how Labyrinth is installed.
std::string file_of_distribution(const std::string& given) {
  std::error_code ignored;
  const auto shipped = data_folder() / "distributions" / (fold(given) + ".toml");
  if (!given.contains('/') && std::filesystem::exists(shipped, ignored)) return {};
  return std::filesystem::absolute(given, ignored).lexically_normal().string();
}

Result<> check_same_world(const Charter& charter, const Distribution& distribution,
                          const WorldOptions& options) {
  if (!options.distribution.empty() && distribution.name != charter.distribution) {
    return fail("wrong_distribution",
                "this world has the distribution \"{}\" and cannot change to \"{}\"; leave out "
                "--distribution, or start another world with --world",
                charter.distribution, distribution.name);
  }
  if (options.seed && secret_from(options.seed) != charter.secret) {
    return fail("wrong_seed",
                "this world was not made with seed {}, and only a new world takes one; leave out "
                "--seed, or start another world with --world",
                *options.seed);
  }
  return {};
}

Result<> amend(Charter& charter, const Distribution& distribution, const WorldOptions& options,
               Diagnostics& out) {
  if (!options.distribution.empty()) {
    charter.distribution_file = file_of_distribution(options.distribution);
  }
  // Dropping comes first, so that one start can swap a deck for another of the same name.
  for (const auto& deck : options.dropped_decks) drop_deck(charter, distribution, deck, out);
  for (const auto& deck : options.decks) {
    if (auto added = add_deck(charter, distribution, deck); !added) return added;
  }
  for (const auto& rule : options.rules) charter.rules[rule.key] = rule.value;
  return {};
}

/// The distribution's, then the remembered ones, then the new ones with their own sources.
RuleSettings rules_in_play(const Charter& charter, const Distribution& distribution,
                           const RuleSettings& given) {
  auto remembered = charter.rules;
  for (const auto& rule : given) remembered.erase(rule.key);
  auto rules = distribution.rules;
  for (const auto& [key, value] : remembered) rules.push_back({key, value, "a remembered --rule"});
  rules.insert(rules.end(), given.begin(), given.end());
  return rules;
}

Result<std::shared_ptr<const Catalogue>> reload_decks(const Charter& charter,
                                                      const DeckSwitches& switches) {
  constexpr size_t most_shown = 3;
  Diagnostics faults;
  const auto setup = set_up(charter, {}, faults, switches);
  std::erase_if(faults, [](const Diagnostic& each) { return each.severity != Severity::error; });
  faults.resize(std::min(faults.size(), most_shown));
  if (!faults.empty()) return fail("bad_deck", "{}", trim(to_string(faults)));
  if (!setup) return std::unexpected(setup.error());
  if (auto playable = check_playable(*setup->catalogue); !playable)
    return std::unexpected(playable.error());
  return setup->catalogue;
}

}  // namespace

Setting Setup::setting() const {
  return {game_rulebook(), catalogue, *digest_from_hex(charter.secret),
          std::bind_front(reload_decks, charter)};
}

Result<Distribution> chosen_distribution(const WorldOptions& options) {
  return load_distribution(options.distribution.empty() ? "official" : options.distribution,
                           data_folder());
}

Result<Setup> set_up(const std::optional<Charter>& remembered, const WorldOptions& options,
                     Diagnostics& out, const DeckSwitches& switches) {
  const auto distribution = remembered && options.distribution.empty()
                                ? remembered_distribution(*remembered)
                                : chosen_distribution(options);
  if (!distribution) return std::unexpected(distribution.error());

  auto charter = remembered.value_or(Charter{.secret = secret_from(options.seed),
                                             .seeded = options.seed.has_value(),
                                             .distribution = distribution->name});
  if (auto same = check_same_world(charter, *distribution, options); !same) {
    return std::unexpected(same.error());
  }
  if (auto amended = amend(charter, *distribution, options, out); !amended) {
    return std::unexpected(amended.error());
  }

  auto decks = read_decks(decks_in_play(charter, *distribution, out));
  if (decks) decks = switch_decks(std::move(*decks), switches);
  if (!decks) return std::unexpected(decks.error());
  auto loaded = load_catalogue(game_rulebook().vocabulary, *decks,
                               rules_in_play(charter, *distribution, options.rules));
  out.insert(out.end(), loaded.diagnostics.begin(), loaded.diagnostics.end());
  if (!loaded.catalogue) {
    return fail("bad_deck", "the world was not opened, as its decks or rules have faults");
  }
  return Setup{std::move(charter), std::move(loaded.catalogue)};
}

}  // namespace labyrinth
