#include "cli/script_line.hpp"

#include <istream>

#include "base/json.hpp"
#include "base/text.hpp"

namespace labyrinth {
namespace {

Result<ScriptLine> parse_directive(std::string_view line) {
  const auto word = line.substr(0, line.find_first_of(" \t"));
  if (fold(word) != "@wait") {
    return fail("bad_request", "There is no directive \"{}\"; the only one is @wait.",
                printable(shorten(word, 40)));
  }
  const auto duration = parse_duration(trim(line.substr(word.size())));
  if (!duration) {
    return fail("bad_request",
                "@wait takes a time of up to 100 years, such as 30s, 10m, 2h or 7d.");
  }
  return ScriptWait{*duration};
}

Result<ScriptLine> parse_json_command(std::string_view line) {
  const auto json = parse_json(line);
  if (!json) return fail("bad_request", "This is not valid JSON: {}", json.error().message);
  auto command = command_from(*json);
  if (!command) return std::unexpected(command.error());
  const auto name = trim((*json)["as"].text());
  if (name.empty()) return fail("bad_request", R"(A JSON command needs "as": "NAME".)");
  return ScriptCommand{std::string(name), std::move(*command)};
}

Result<ScriptLine> parse_named_command(std::string_view line) {
  const size_t colon = line.find(':');
  if (colon == std::string_view::npos || colon == 0) {
    return fail("bad_request",
                R"(A line is "NAME: command", a JSON command with "as", or "@wait 10m".)");
  }
  return ScriptCommand{std::string(trim(line.substr(0, colon))),
                       {.line = std::string(trim(line.substr(colon + 1)))}};
}

}  // namespace

std::optional<std::string> read_script_line(std::istream& in) {
  std::string line;
  for (char next = 0; in.get(next);) {
    if (next == '\n') return line;
    if (line.size() <= max_script_line_bytes) line += next;
  }
  return line.empty() ? std::nullopt : std::optional(line);
}

Result<ScriptLine> parse_script_line(std::string_view line) {
  if (line.size() > max_script_line_bytes) {
    return fail("bad_request", "This line is over the limit of {} bytes.", max_script_line_bytes);
  }
  // Any line may have one, as scripts are often joined with cat.
  constexpr std::string_view bom = "\xEF\xBB\xBF";
  if (line.starts_with(bom)) line.remove_prefix(bom.size());
  line = trim(line);
  if (line.empty() || line.starts_with('#')) return ScriptLine{};
  if (!is_utf8(line)) return fail("bad_request", "This line is not valid UTF-8.");
  if (line.starts_with('@')) return parse_directive(line);
  return line.starts_with('{') ? parse_json_command(line) : parse_named_command(line);
}

}  // namespace labyrinth
