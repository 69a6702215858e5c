#include "ink/tools/story_file.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "ink/compiler/compile.hpp"
#include "ink/runtime/json.hpp"

namespace labyrinth::ink {

StoryFile::StoryFile(const std::filesystem::path& path,
                     const std::vector<HostFunction>& host_functions)
    : path_(path) {
  const auto refuse = [&](const Error& error) {
    diagnostics_.push_back({.file = path.string(), .message = error.message});
  };
  const bool is_json = fold(path.extension().string()) == ".json";
  auto bytes = read_file(path, is_json ? max_json_bytes : CompileLimits().source_bytes);
  if (!bytes) {
    refuse(bytes.error());
  } else if (!is_json) {
    compile_script(std::move(*bytes), host_functions);
  } else if (const auto text = decode_text(*bytes); !text) {
    refuse(text.error());
  } else if (auto story = load_json(*text); !story) {
    refuse(story.error());
  } else {
    story_ = std::move(*story);
  }
}

void StoryFile::compile_script(std::string source,
                               const std::vector<HostFunction>& host_functions) {
  CompileOptions options{.file = path_.filename().string(), .host_functions = host_functions};
  options.include = [&](std::string_view name) {
    auto bytes = read_file(path_.parent_path() / name, options.limits.source_bytes);
    if (bytes) sources_.emplace(name, *bytes);
    return bytes;
  };
  Compiled compiled = compile(sources_[options.file] = std::move(source), options);
  story_ = std::move(compiled.story);
  diagnostics_ = std::move(compiled.diagnostics);
  for (Diagnostic& each : diagnostics_) each.file = locate(each.file);
}

std::string StoryFile::locate(const std::string& file) const {
  return (file.empty() ? path_ : path_.parent_path() / file).string();
}

Diagnostic StoryFile::explain(Diagnostic error) const {
  if (const auto source = sources_.find(error.file); source != sources_.end()) {
    const std::string text = decode_text(source->second).value_or("");
    const auto lines = split(text, '\n');
    if (error.line > 0 && error.line <= std::ssize(lines))
      error.source_line = lines[error.line - 1];
  }
  error.file = locate(error.file);
  return error;
}

}  // namespace labyrinth::ink
