// Files, and the knots, stitches and labels in them.

#include <fmt/core.h>

#include "base/files.hpp"
#include "base/text.hpp"
#include "ink/compiler/parser.hpp"
#include "ink/compiler/slips.hpp"

namespace labyrinth::ink::syntax {
namespace {

constexpr size_t max_files = 4096;

Content parse_file(ParseJob& job, const std::string& name, std::string path,
                   std::string_view bytes) {
  job.bytes_read += bytes.size();
  const size_t limit = job.options.limits.source_bytes;
  if (job.bytes_read > limit) {
    job.reporter.abort({job.reporter.add_file(name, {}), 0},
                       fmt::format("the script is over the limit of {} bytes", limit));
  }
  auto text = decode_text(bytes);
  if (!text) job.reporter.abort({job.reporter.add_file(name, {}), 0}, text.error().message);

  job.open_paths.push_back(std::move(path));
  const Content content = Parser(job, job.reporter.add_file(name, std::move(*text))).file();
  job.open_paths.pop_back();
  return content;
}

/// One spelling for each file, whichever system the writer uses.
std::string normal_path(std::string_view written) {
  std::string path(written);
  std::ranges::replace(path, '\\', '/');
  return std::filesystem::path(path).lexically_normal().string();
}

}  // namespace

void parse(std::string_view bytes, const CompileOptions& options, Reporter& reporter,
           Script& script) {
  ParseJob job{options, reporter, script, Nesting(options.limits.nesting, reporter)};
  Place& story = script.places.emplace_back();
  story.body =
      parse_file(job, options.file, std::filesystem::path(options.file).filename().string(), bytes);
}

Parser::Parser(ParseJob& job, uint32_t file)
    : job_(job),
      reporter_(job.reporter),
      script_(job.script),
      arena_(job.script.arena),
      in_(script_.sources.emplace_back(strip_comments(file, reporter_)), file),
      flow_(&script_.places.front()) {}

Content Parser::file() {
  const Content opening = statements(false);
  const Place* knot = nullptr;
  while (!in_.at_end()) {
    Place& flow = flow_header(knot);
    const bool is_knot = flow.level == Place::Level::knot;
    if (is_knot) knot = &flow;
    flow_ = &flow;
    flow.body = statements(false);
    const bool has_stitch = is_knot && !in_.at_end() && !in_.at("==");
    if (flow.body.empty() && !has_stitch && !flow.name.empty()) {
      reporter_.error(flow.where, fmt::format("{} has nothing in it", quote(flow.name)),
                      "Give it at least one line, such as \"-> DONE\".");
    }
  }
  return opening;
}

bool Parser::at_flow_header() const {
  Scanner ahead = in_;
  if (!ahead.take('=')) return false;
  if (ahead.take('=')) return true;
  ahead.skip_spaces();
  return !ahead.take_identifier().empty();
}

Place& Parser::flow_header(const Place* knot) {
  const Mark start = mark();
  const bool is_knot = in_.at("==");
  Place& flow = add_place(is_knot ? Place::Level::knot : Place::Level::stitch,
                          is_knot || knot == nullptr ? &script_.places.front() : knot);
  try {
    while (in_.take('=')) continue;
    in_.skip_spaces();
    flow.is_function = in_.take_keyword("function");
    flow.name = declared_name(flow.is_function ? "function" : is_knot ? "knot" : "stitch");
    if (in_.peek() == '(') flow.parameters = parameters();
    in_.skip_spaces();
    if (is_knot && in_.take("==")) {
      while (in_.take('=')) continue;
    }
    in_.skip_spaces();
    if (!in_.at_line_end()) {
      in_.expected("the end of the line after the name",
                   std::string(in_.peek() == '='
                                   ? "A knot is written \"== name ==\", and a stitch \"= name\"."
                                   : one_word_hint));
    }
  } catch (const SyntaxError& error) {
    recover(start, error);
  }
  return flow;
}

std::span<const Parameter> Parser::parameters() {
  in_.expect('(', "\"(\" and the parameters, even if there are none");
  std::vector<Parameter> found;
  do {
    in_.skip_spaces();
    if (in_.peek() == ')') break;
    Parameter& parameter = found.emplace_back();
    parameter.by_reference = in_.take_keyword("ref");
    in_.skip_spaces();
    parameter.is_target = in_.take("->");
    parameter.name = declared_name("parameter");
  } while (in_.take(','));
  in_.expect(')', "\")\" after the parameters");
  return arena_.copy(found);
}

Place& Parser::add_place(Place::Level level, const Place* parent) {
  const auto id = static_cast<uint32_t>(script_.places.size());
  return script_.places.emplace_back(
      Place{.level = level, .id = id, .where = in_.where(), .parent = parent});
}

const Place* Parser::label() {
  Scanner ahead = in_;
  if (!ahead.take('(')) return nullptr;
  ahead.skip_spaces();
  if (ahead.take_identifier().empty()) return nullptr;

  in_.advance();
  const std::string_view name = declared_name("label");
  if (!in_.take(')')) {
    in_.expected("\")\" after the label", "To start the text with a bracket, write \"\\(\".");
  }
  Place& place = add_place(Place::Level::label, flow_);
  place.name = name;
  return &place;
}

void Parser::include(Items& out) {
  const Location where = in_.where();
  const std::string_view written = trim(in_.rest_of_line());
  if (written.empty()) in_.expected("the name of a file after INCLUDE");
  if (!job_.options.include) {
    reporter_.abort(where, "this script cannot INCLUDE other files",
                    "Paste the file's text into the script instead.");
  }
  in_.take_until("\n");
  if (flow_->level != Place::Level::story || open_braces_ > 0) {
    reporter_.warning(where, "an INCLUDE inside a knot or braces is ignored",
                      "Move it to the top of the file.");
    out.push_back({where, Declaration{}});
    return;
  }

  const std::string path = normal_path(written);
  if (std::ranges::find(job_.open_paths, path) != job_.open_paths.end()) {
    in_.fail(fmt::format("{} includes itself, directly or through other files", quote(path)),
             "Every file sees all the others, so INCLUDE each once, from the main file.");
  }
  if (reporter_.file_names().size() >= max_files) {
    reporter_.abort(where, fmt::format("a script can have at most {} files", max_files));
  }
  // Without the file, every name that it declares would be reported as missing.
  const auto bytes = job_.options.include(path);
  if (!bytes) {
    reporter_.abort(where,
                    fmt::format("cannot INCLUDE {}: {}", quote(path), bytes.error().message));
  }

  const auto level = job_.nesting.enter(where);
  const auto name = std::filesystem::path(job_.options.file).parent_path() / path;
  const Content content = parse_file(job_, name.string(), path, *bytes);
  if (!content.empty()) out.push_back({where, Included{content}});
  out.push_back({where, Text{"\n"}});
}

}  // namespace labyrinth::ink::syntax
