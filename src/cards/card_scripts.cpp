// The part of CardContext that compiles Ink.

#include <algorithm>

#include "base/crypto.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "cards/card_context.hpp"
#include "cards/card_source.hpp"
#include "cards/deck_files.hpp"
#include "cards/pasted_text.hpp"
#include "ink/compiler/compile.hpp"
#include "ink/runtime/json.hpp"
#include "ink/runtime/story.hpp"

namespace labyrinth {
namespace {

/// The deck's file that `written` means, seen from the file `beside`. Case and the direction of
/// slashes may differ, as they do not matter on many authors' systems.
Result<const DeckFiles::value_type*> find_script(CardFile& file, std::string_view beside,
                                                 std::string_view written) {
  const auto folder = beside.substr(0, beside.rfind('/') + 1);
  const auto path = path_within_deck(folder, trim(written));
  if (!path) return fail("outside_deck", "it lies outside the deck");
  const DeckFiles& files = file.deck->files();
  auto found = files.find(*path);
  if (found == files.end()) {
    found =
        std::ranges::find(files, fold(*path), [](const auto& each) { return fold(each.first); });
  }
  if (found != files.end()) {
    file.scripts_read.insert(found->first);
    return &*found;
  }
  std::vector<std::string> neighbours;
  for (const auto& [other, bytes] : files) {
    if (other.starts_with(folder)) neighbours.push_back(other.substr(folder.size()));
  }
  return fail("no_such_file", "the deck has no file {}.{}", shorten(*path, 100),
              did_you_mean(written, neighbours));
}

/// A call that neither the game nor the script answers would otherwise fail only in play.
void check_externals(const Vocabulary& vocabulary, ink::Compiled& compiled) {
  for (const ink::External& external : compiled.story->externals()) {
    const FunctionSpec* function = vocabulary.function(external.name);
    if (function ? function->arity == external.arity : external.has_fallback) continue;
    std::vector<std::string> names;
    for (const auto& each : vocabulary.functions()) names.push_back(each.name);
    compiled.diagnostics.push_back(
        {.file = external.file,
         .line = external.line,
         .message = function
                        ? fmt::format("the game's function \"{}\" takes {} argument(s), not {}",
                                      external.name, function->arity, external.arity)
                        : fmt::format("the game has no function \"{}\".{}", external.name,
                                      did_you_mean(external.name, names))});
  }
}

/// Files are named by their paths within the deck, so that a script's hash does not depend on
/// where the deck is kept.
Diagnostics compile_script(const CardSource& source, Script& script, const std::string& path) {
  ink::CompileOptions options{.file = path};
  for (const auto& function : source.vocabulary->functions()) {
    options.host_functions.push_back({function.name, function.arity});
  }
  options.include = [&](std::string_view included) -> Result<std::string> {
    const auto found = find_script(*source.file, path, included);
    if (!found) return std::unexpected(found.error());
    return (*found)->second;
  };
  ink::Compiled compiled = ink::compile(script.source(), options);
  if (compiled.story) check_externals(*source.vocabulary, compiled);
  if (!has_errors(compiled.diagnostics)) {
    script.story = compiled.story;
    script.hash = to_hex(hash_of(ink::to_pinned(*script.story)));
  }
  return std::move(compiled.diagnostics);
}

}  // namespace

void CardContext::compile(Script& script, std::string_view field) {
  if (script.source().empty()) return;
  const CardFile& file = *source_.file;
  const auto path = fmt::format("{}#{}.{}", file.path, slug(source_.card->id), field);
  for (Diagnostic& each : compile_script(source_, script, path)) {
    if (each.file == path || each.file.empty()) {
      const auto where = each.line > 0 ? fmt::format(", line {} of the script", each.line) : "";
      each.message = fmt::format("{}{}: {}", source_.describe(field), where, each.message);
      each.file = file.path;
      each.line = source_.line_of(field);
    }
    each.file = file.deck->locate(each.file);
    add_limited(diagnostics_, std::move(each));
  }
}

void CardContext::compile_file(Script& script, std::string_view field,
                               std::string_view relative_path) {
  const auto found = find_script(*source_.file, source_.file->path, relative_path);
  if (!found) {
    return error(field, fmt::format("cannot read \"{}\": {}", shorten(relative_path, 100),
                                    found.error().message));
  }
  const auto& [path, bytes] = **found;
  const Deck& deck = *source_.file->deck;
  const auto text = decode_text(bytes);
  if (!text) {
    return add_limited(diagnostics_, {.file = deck.locate(path), .message = text.error().message});
  }
  script = *Script::parse(tidy_text(*text));
  if (!script) return error(field, fmt::format("{} is empty", path));
  for (Diagnostic& each : compile_script(source_, script, path)) {
    each.file = deck.locate(each.file.empty() ? path : each.file);
    add_limited(diagnostics_, std::move(each));
  }
}

}  // namespace labyrinth
