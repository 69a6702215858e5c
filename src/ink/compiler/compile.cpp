#include "ink/compiler/compile.hpp"

#include "ink/compiler/generator.hpp"
#include "ink/compiler/parser.hpp"

namespace labyrinth::ink {
namespace {

/// The syntax is freed on return, before linking needs memory of its own.
std::optional<Tree> translate(std::string_view source, const CompileOptions& options,
                              Reporter& reporter) {
  try {
    syntax::Script script;
    syntax::parse(source, options, reporter, script);
    const syntax::Symbols symbols(script, options, reporter);
    Tree tree = syntax::Generator(script, symbols, options.limits, reporter).story();
    if (reporter.has_errors()) return std::nullopt;
    return tree;
  } catch (const CompileAborted&) {
    return std::nullopt;
  }
}

}  // namespace

Compiled compile(std::string_view source, const CompileOptions& options) {
  Reporter reporter(options.limits.diagnostics);
  auto tree = translate(source, options, reporter);
  Compiled compiled{.diagnostics = reporter.finish()};
  if (!tree) return compiled;
  if (auto story = link(std::move(*tree))) {
    compiled.story = std::move(*story);
  } else {
    compiled.diagnostics.push_back(std::move(story.error()));
  }
  return compiled;
}

}  // namespace labyrinth::ink
