#include "ink/tools/commands.hpp"

#include <charconv>
#include <istream>
#include <ostream>
#include <utility>

#include "base/files.hpp"
#include "base/grammar.hpp"
#include "base/text.hpp"
#include "ink/runtime/json.hpp"
#include "ink/tools/story_file.hpp"
#include "ink/tools/transcript.hpp"
#include "ink/tools/walk.hpp"

namespace labyrinth::ink {
namespace {

constexpr int status_fine = 0;
constexpr int status_bad_input = 1;

/// Takes the first good answer. False if the input runs out.
bool ask_choice(Runner& runner, std::istream& in, std::ostream& out, std::ostream& err) {
  for (std::string line; std::getline(in, line);) {
    const auto answer = trim(line);
    size_t number = 0;
    const auto [end, error] = std::from_chars(answer.begin(), answer.end(), number);
    if (error == std::errc() && end == answer.end() && runner.choose(number - 1)) return true;
    err << fmt::format("\"{}\" is not a choice. Type a number from 1 to {}.\n",
                       printable(shorten(answer, 40)), runner.choices().size());
    out << choice_prompt << std::flush;
  }
  return false;
}

Diagnostic nothing_to_show(const std::filesystem::path& path) {
  return {.severity = Severity::warning,
          .file = path.string(),
          .message = "The story ended without showing anything.",
          .hint =
              "A story starts at the top of its file. To start at a knot, write \"-> name\" "
              "above the first one."};
}

void print_walks(const StoryFile& file, const WalkReport& report, std::ostream& out) {
  for (const LineRange& range : report.unreached) {
    const auto lines = range.first == range.last
                           ? std::string("this line")
                           : fmt::format("lines {} to {}", range.first, range.last);
    out << printable(file.locate(range.file))
        << fmt::format(":{}: no walk reached {}.\n", range.first, lines);
  }
  out << fmt::format("{}, {}: {} reached an end, {}.\n", counted(report.walks, "walk"),
                     counted(report.turns, "turn"), report.ended,
                     counted(report.errors.size(), "error"));
}

}  // namespace

int play_file(const std::filesystem::path& path, int32_t seed, std::istream& in, std::ostream& out,
              std::ostream& err) {
  const StoryFile file(path);
  err << to_string(file.diagnostics());
  if (!file.story()) return status_bad_input;
  Runner runner(file.story(), seed);
  bool is_first_turn = true;
  do {
    const Turn turn = runner.run();
    out << printable(transcribe(turn.lines, runner.choices())) << std::flush;
    if (turn.error) {
      err << to_string(file.explain(*turn.error)) << '\n';
      return status_bad_input;
    }
    if (std::exchange(is_first_turn, false) && turn.lines.empty() && runner.ended()) {
      err << to_string(nothing_to_show(path)) << '\n';
    }
  } while (!runner.ended() && ask_choice(runner, in, out, err));
  return status_fine;
}

int check_file(const std::filesystem::path& path, int walks, int32_t seed, std::ostream& out,
               std::ostream& err, const std::vector<HostFunction>& host_functions) {
  const StoryFile file(path, host_functions);
  err << to_string(file.diagnostics());
  if (!file.story()) return status_bad_input;
  if (walks <= 0) {
    out << printable(path.string()) << " has no errors.\n";
    return status_fine;
  }
  const WalkReport report = walk(file.story(), {.walks = walks, .seed = seed});
  for (const Diagnostic& error : report.errors) err << to_string(file.explain(error)) << '\n';
  print_walks(file, report, out);
  if (report.walks < walks) {
    out << fmt::format("The walks stopped early, at their limit of {} steps.\n",
                       WalkOptions().max_steps);
  }
  return report.errors.empty() ? status_fine : status_bad_input;
}

int compile_file(const std::filesystem::path& path, const std::filesystem::path& out_path,
                 std::ostream& err) {
  const StoryFile file(path);
  err << to_string(file.diagnostics());
  if (!file.story()) return status_bad_input;
  const auto target = out_path.empty() ? std::filesystem::path(path) += ".json" : out_path;
  std::error_code absent;
  const auto written = std::filesystem::equivalent(path, target, absent)
                           ? fail("same_file", "This is the story itself. Name another file.")
                           : write_file(target, to_json(*file.story()));
  if (written) return status_fine;
  err << to_string(Diagnostic{.file = target.string(), .message = written.error().message}) << '\n';
  return status_bad_input;
}

}  // namespace labyrinth::ink
