// Loads any bytes as a compiled story, then writes and plays what loads.

#include "fuzz/ink_support.hpp"
#include "ink/compiler/compile.hpp"
#include "ink/runtime/json.hpp"

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t max_size,
                                          unsigned seed) {
  using namespace labyrinth;
  static const std::vector<std::string> examples = {
      ink::to_json(*fuzz::compile_seed("weave.ink")),
      ink::to_json(*fuzz::compile_seed("lists.ink")),
      ink::to_json(*fuzz::compile_seed("logic.ink")),
      ink::to_pinned(*fuzz::compile_seed("flow.ink")),
  };
  return fuzz::mutate_from(examples, data, size, max_size, seed);
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace labyrinth;
  const auto story = ink::load_json(fuzz::as_text(data, size));
  if (!story) return 0;
  const auto reloaded = ink::load_json(ink::to_pinned(**story));
  fuzz::require(reloaded.has_value(), reloaded ? "" : reloaded.error().message);
  fuzz::play(ink::Runner(*story, 1, fuzz::story_limits), size);
  return 0;
}
