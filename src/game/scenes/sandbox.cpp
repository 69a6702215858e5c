#include "game/scenes/sandbox.hpp"

#include <algorithm>

#include "base/base64.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "cards/deck_files.hpp"
#include "cards/pasted_text.hpp"
#include "game/scenes/budget.hpp"
#include "game/scenes/telling.hpp"
#include "ink/compiler/compile.hpp"
#include "ink/runtime/json.hpp"

namespace labyrinth {
namespace {

constexpr DeckAllowance story_zip_allowance{
    .files = 200, .file_bytes = 1 << 20, .total_bytes = 2 << 20};

struct PlayInk {
  static constexpr std::string_view verb = "ink";
  std::string script;
};
LABYRINTH_FIELDS(PlayInk, script)

bool is_compiled_story(std::string_view script) {
  constexpr size_t near_the_start = 40;
  return script.starts_with('{') && script.substr(0, near_the_start).contains("\"inkVersion\"");
}

ink::CompileOptions sandbox_options(Transaction& tx, std::string file) {
  ink::CompileOptions options{.file = std::move(file)};
  for (const auto& function : tx.rulebook().vocabulary.functions()) {
    options.host_functions.push_back({function.name, function.arity});
  }
  options.limits.source_bytes = story_zip_allowance.total_bytes;
  return options;
}

ink::Compiled unreadable_story(std::string why) {
  return {nullptr, {{.file = "script", .message = std::move(why)}}};
}

/// The scripts that no other INCLUDEs.
std::vector<std::string> root_scripts(const DeckFiles& files) {
  constexpr std::string_view include = "INCLUDE";
  const auto file_name = [](std::string_view path) {
    return fold(trim(path.substr(path.find_last_of("/\\") + 1)));
  };
  std::vector<std::string> roots;
  std::set<std::string> included;
  for (const auto& [path, bytes] : files) {
    if (!fold(path).ends_with(".ink")) continue;
    roots.push_back(path);
    const std::string text = decode_text(bytes).value_or("");
    for (const auto line : split(text, '\n')) {
      const auto code = trim(line.substr(0, line.find("//")));
      if (code.starts_with(include)) included.insert(file_name(code.substr(include.size())));
    }
  }
  std::erase_if(roots, [&](const auto& path) { return included.contains(file_name(path)); });
  return roots;
}

ink::Compiled read_zipped_story(Transaction& tx, const AgentId& agent, std::string_view zip) {
  const auto files = unzip_files(zip, story_zip_allowance);
  size_t unpacked = files ? 0 : story_zip_allowance.total_bytes;
  for (const auto& [path, bytes] : files.value_or(DeckFiles{})) unpacked += bytes.size();
  charge_ink_steps(tx, agent, static_cast<int64_t>(unpacked) * steps_per_source_byte);
  if (!files) return unreadable_story("that zip cannot be opened: " + files.error().message);

  const auto roots = root_scripts(*files);
  if (roots.size() != 1) {
    return unreadable_story(
        roots.empty() ? "that zip has no .ink file to start from"
                      : fmt::format("that zip could start from {}; have one INCLUDE the others",
                                    shorten(join_prose(roots, "or"), 200)));
  }
  const std::string folder = roots[0].substr(0, roots[0].rfind('/') + 1);
  auto options = sandbox_options(tx, roots[0].substr(folder.size()));
  options.include = [&](std::string_view written) -> Result<std::string> {
    const std::string wanted = fold(path_within_deck(folder, written).value_or(""));
    for (const auto& [path, bytes] : *files) {
      if (fold(path) == wanted) return bytes;
    }
    return fail("no_such_file", "the zip has no such file");
  };
  return ink::compile(files->at(roots[0]), options);
}

ink::Compiled read_story(Transaction& tx, const AgentId& agent, std::string_view script) {
  constexpr std::string_view start_of_a_zip = "UEsDB";
  if (const auto zip = script.starts_with(start_of_a_zip) ? from_base64(script) : std::nullopt)
    return read_zipped_story(tx, agent, *zip);

  charge_ink_steps(tx, agent, std::ssize(script) * steps_per_source_byte);
  const auto text = decode_text(script);
  if (!text) return unreadable_story(text.error().message);
  if (!is_compiled_story(trim(*text)))
    return ink::compile(unwrap_message(*text), sandbox_options(tx, "script"));
  const auto story = ink::load_json(*text);
  return story ? ink::Compiled{*story} : unreadable_story(story.error().message);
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
  if (const auto free = make_way_for_sandbox(tx, agent); !free) return refuse(free.error());
  const auto story = read_sent_story(tx, agent.id, args.script);
  if (!story) return story.error();
  begin_sandbox(tx, agent, *story);
  return {};
}

}  // namespace

StoryOrRefusal read_sent_story(Transaction& tx, const AgentId& agent, std::string_view script) {
  if (const auto budget = check_ink_budget(tx, agent); !budget)
    return std::unexpected(refuse(budget.error()));
  auto [story, diagnostics] = read_story(tx, agent, script);
  if (!story) return std::unexpected(refuse_script(diagnostics));
  return std::move(story);
}

Result<> make_way_for_sandbox(Transaction& tx, const Agent& agent) {
  const auto* open = tx.find<OpenScene>(agent.id);
  if (!open) return {};
  if (open->role != SceneKind::sandbox)
    return std::unexpected(*hindrance(tx, agent, Effort::travel));
  close_scene(tx, *open, Ending::abandoned);
  return {};
}

void add_sandbox(Rulebook& rulebook) {
  rulebook.add_verb(
      {.help = "Play an Ink script, Inky's JSON or a zip of Ink, with no effect on the world.",
       .verbatim = true},
      play_ink);
}

}  // namespace labyrinth
