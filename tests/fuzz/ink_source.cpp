// Compiles any bytes, then plays what compiles. Text after a form feed is what INCLUDE finds.

#include "fuzz/ink_support.hpp"
#include "ink/compiler/compile.hpp"
#include "ink/runtime/json.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace labyrinth;
  const std::string_view input = fuzz::as_text(data, size);
  const size_t split = std::min(input.find('\f'), size);
  const ink::CompileOptions options{
      .include = [&](std::string_view) { return std::string(input.substr(split)); },
      .host_functions = {{"give", 1}},
      .limits = {.source_bytes = 32 << 10, .diagnostics = 5},
  };

  const auto [story, diagnostics] = ink::compile(input.substr(0, split), options);
  fuzz::require((story == nullptr) == has_errors(diagnostics), "a refusal has a reason");
  fuzz::require(is_utf8(to_string(diagnostics)), "diagnostics are UTF-8");
  if (story == nullptr) return 0;

  const auto reloaded = ink::load_json(ink::to_json(*story));
  fuzz::require(reloaded.has_value(), reloaded ? "" : reloaded.error().message);
  fuzz::play(ink::Runner(story, 1, fuzz::story_limits), size);
  return 0;
}
