#include "cli/deck_tools.hpp"

#include <algorithm>
#include <iostream>

#include "base/files.hpp"
#include "base/grammar.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "cards/deck_files.hpp"
#include "cards/load.hpp"
#include "cards/pretty_json.hpp"
#include "cards/schema.hpp"
#include "cli/report.hpp"
#include "game/game.hpp"
#include "host/deck_choice.hpp"

namespace labyrinth {
namespace {

/// "3 venues and 1 prop": what `all` holds beyond `required`.
std::string count_cards(const Catalogue& all, const Catalogue* required) {
  const auto before = required ? required->counts() : std::vector<KindCount>();
  std::vector<std::string> parts;
  for (size_t at = 0; const auto& [kind, plural, total] : all.counts()) {
    const size_t count = total - (required ? before[at++].count : 0);
    if (count > 0) parts.push_back(fmt::format("{} {}", count, count == 1 ? kind : plural));
  }
  return parts.empty() ? "no new cards" : join_prose(parts);
}

DeckFiles starter_deck(const std::string& name) {
  return {{"deck.toml", fmt::format(R"(name = {}
version = "0.1"
description = ""
requires = []  # Other decks, whose cards these may name or override.
)",
                                    to_json(name))},
          {"venues/tea-shed.json", R"({
  "id": "tea-shed",
  "name": "The Tea Shed",
  "description": "Rain ticks on a tin roof, and every cup is somebody's favourite.",
  // With "anywhere", it turns up behind the doors of any world that has this deck.
  "tags": ["small", "anywhere"]
}
)"},
          {"props/brass-kettle.json", R"({
  "id": "brass-kettle",
  "name": "brass kettle",
  "description": "It hums when it is pleased.",
  "venue": "tea-shed",
  "browsable": false,
  "utility": ["boil"]
}
)"},
          {"scenes/tea-for-two.json", R"({
  "name": "Tea for Two",
  "venue": "tea-shed",
  "file": "tea-for-two.ink"
}
)"},
          {"scenes/tea-for-two.ink", R"(The kettle clears its throat.
* [Pour]
  It is the best cup of your life, and the kettle decides to come with you.
  ~ give("brass-kettle")
* [Wait]
  It sulks, and boils over.
- -> END
)"}};
}

/// Hidden, so that they are no part of the deck.
void add_editor_settings(DeckFiles& files) {
  Value::Array schemas;
  for (const KindSpec& kind : game_rulebook().vocabulary.kinds()) {
    const std::string path = fmt::format(".schemas/{}.json", kind.kind);
    files[path] = to_pretty_json(schema_of(kind));
    schemas.emplace_back(
        Value::Object{{"fileMatch", Value::Array{Value(fmt::format("/{}/**/*.json", kind.folder))}},
                      {"url", "./" + path}});
  }
  files[".vscode/settings.json"] =
      to_pretty_json(Value::Object{{"files.associations", Value::Object{{"*.json", "jsonc"}}},
                                   {"json.schemas", std::move(schemas)}});
}

Result<> write_named(const std::filesystem::path& path, std::string_view bytes) {
  std::error_code ignored;
  std::filesystem::create_directories(path.parent_path(), ignored);
  const auto written = write_file(path, bytes);
  if (written) return {};
  return fail("unwritable", "{}: {}", path.string(), written.error().message);
}

std::filesystem::path without_final_slash(const std::filesystem::path& folder) {
  const auto full = std::filesystem::absolute(folder).lexically_normal();
  return full.has_filename() ? full : full.parent_path();
}

}  // namespace

int run_deck_new(const std::filesystem::path& folder) {
  std::error_code ignored;
  if (std::filesystem::exists(folder, ignored) && !std::filesystem::is_empty(folder, ignored)) {
    return report({"file_exists", folder.string() + ": is not empty; name a new folder"},
                  std::cerr);
  }
  DeckFiles files = starter_deck(without_final_slash(folder).filename().string());
  add_editor_settings(files);
  for (const auto& [path, text] : files) {
    if (const auto written = write_named(folder / path, text); !written)
      return report(written.error(), std::cerr);
  }
  std::cout << printable(
      fmt::format("Began a deck in {0}, with a venue, a prop and a scene to rewrite.\n"
                  "  labyrinth deck check {0}\n  labyrinth play --distribution blank --deck {0}\n",
                  folder.string()));
  return exit_fine;
}

int run_deck_check(const std::filesystem::path& deck) {
  const auto decks = read_with_requirements(deck);
  if (!decks) return report(decks.error(), std::cerr);
  const auto& vocabulary = game_rulebook().vocabulary;
  const auto [catalogue, diagnostics, overrides] = load_catalogue(vocabulary, *decks);
  std::cerr << to_string(diagnostics);

  const auto name = printable(decks->back().name());
  const auto errors =
      static_cast<size_t>(std::ranges::count(diagnostics, Severity::error, &Diagnostic::severity));
  const auto warnings = counted(diagnostics.size() - errors, "warning");
  if (!catalogue) {
    std::cout << fmt::format("{}: {}, {}.\n", name, counted(errors, "error"), warnings);
    return exit_bad_input;
  }
  for (const auto& [kind, id, later, earlier] : overrides) {
    if (later == decks->back().name())
      std::cout << printable(
          fmt::format("It overrides the {} \"{}\" of {}.\n", kind, id.text, earlier));
  }
  const auto required = load_catalogue(vocabulary, std::span(*decks).first(decks->size() - 1));
  std::cout << fmt::format("{}: {}. No errors, {}.\n", name,
                           count_cards(*catalogue, required.catalogue.get()), warnings);
  return exit_fine;
}

int run_deck_pack(const std::filesystem::path& deck, std::filesystem::path zip) {
  if (std::error_code ignored; std::filesystem::is_regular_file(deck, ignored))
    return report({"bad_deck", deck.string() + ": is a file; only a folder can be packed"},
                  std::cerr);
  if (const int status = run_deck_check(deck); status != exit_fine) return status;
  const auto read = Deck::read(deck);
  if (!read) return report(read.error(), std::cerr);
  DeckFiles files = read->files();
  // An earlier packing may lie in the folder.
  std::erase_if(files, [](const auto& file) { return fold(file.first).ends_with(".zip"); });
  if (zip.empty()) zip = without_final_slash(deck).string() + ".zip";
  const auto bytes = zip_files(files);
  const auto written = bytes ? write_named(zip, *bytes) : std::unexpected(bytes.error());
  if (!written) return report(written.error(), std::cerr);
  std::cout << printable(
      fmt::format("Packed {} into {}.\n", counted(files.size(), "file"), zip.string()));
  return exit_fine;
}

int run_deck_schema(const std::string& kind) {
  const Value all = all_card_schemas(game_rulebook().vocabulary);
  const Value* schema = kind.empty() ? &all : all.find(fold(kind));
  if (schema) {
    std::cout << to_pretty_json(*schema);
    return exit_fine;
  }
  std::vector<std::string> kinds;
  for (const auto& each : *all.as<Value::Object>()) kinds.push_back(each.key);
  return report(fail("unknown_kind", "\"{}\" is no kind of card.{} The kinds: {}.", kind,
                     did_you_mean(kind, kinds), join(kinds, ", "))
                    .error(),
                std::cerr);
}

}  // namespace labyrinth
