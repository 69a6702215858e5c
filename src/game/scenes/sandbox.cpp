#include "game/scenes/sandbox.hpp"

#include <algorithm>

#include "base/files.hpp"
#include "base/text.hpp"
#include "game/scenes/budget.hpp"
#include "game/scenes/telling.hpp"
#include "ink/compiler/compile.hpp"
#include "ink/runtime/json.hpp"

namespace labyrinth {
namespace {

/// What compiling or loading a script costs, in the steps that running one is counted in.
constexpr int64_t steps_per_source_byte = 4;

struct PlayInk {
  static constexpr std::string_view verb = "ink";
  std::string script;
};
LABYRINTH_FIELDS(PlayInk, script)

bool is_compiled_story(std::string_view script) {
  constexpr size_t near_the_start = 40;
  return script.starts_with('{') && script.substr(0, near_the_start).contains("\"inkVersion\"");
}

ink::Compiled read_story(Transaction& tx, const std::string& script) {
  if (const std::string text = decode_text(script).value_or(""); is_compiled_story(trim(text))) {
    const auto story = ink::load_json(text);
    if (story) return {*story};
    return {nullptr, {{.file = "script", .message = story.error().message}}};
  }
  ink::CompileOptions options{.file = "script"};
  for (const auto& function : tx.rulebook().vocabulary.functions()) {
    options.host_functions.push_back({function.name, function.arity});
  }
  return ink::compile(script, options);
}

Reply refuse_script(const Diagnostics& diagnostics) {
  const auto& first = *std::ranges::find(diagnostics, Severity::error, &Diagnostic::severity);
  Reply reply = first.line > 0
                    ? refuse("bad_script", "That script has a fault at line {}.", first.line)
                    : refuse("bad_script", "That script cannot be read.");
  for (const auto& diagnostic : diagnostics) reply.text.push_back(to_string(diagnostic));
  return reply;
}

Reply play_ink(Transaction& tx, Agent& agent, const PlayInk& args) {
  if (const auto* open = tx.find<OpenScene>(agent.id)) {
    if (open->role != SceneKind::sandbox) return refuse(*hindrance(tx, agent, Effort::travel));
    close_scene(tx, *open, Ending::abandoned);
  }
  if (const auto budget = check_ink_budget(tx, agent.id); !budget) return refuse(budget.error());

  const auto [story, diagnostics] = read_story(tx, args.script);
  if (!story) return refuse_script(diagnostics);
  spend_ink_steps(tx, agent.id, std::ssize(args.script) * steps_per_source_byte);
  begin_sandbox(tx, agent, story);
  return {};
}

}  // namespace

void add_sandbox(Rulebook& rulebook) {
  rulebook.add_verb({.help = "Play an Ink script, or Inky's JSON, with no effect on the world.",
                     .verbatim = true},
                    play_ink);
}

}  // namespace labyrinth
