// Loads any bytes as a saved state of one story, then plays on from what loads.

#include "fuzz/ink_support.hpp"
#include "ink/compiler/compile.hpp"

namespace labyrinth {
namespace {

const std::shared_ptr<const ink::Story>& saved_story() {
  static const auto story = fuzz::compile_seed("flow.ink");
  return story;
}

std::vector<std::string> real_states() {
  std::vector<std::string> states{ink::Runner(saved_story()).save()};
  for (size_t dice = 0; dice < 6; ++dice) {
    for (auto& state : fuzz::play(ink::Runner(saved_story()), dice, 8)) states.push_back(state);
  }
  return states;
}

}  // namespace
}  // namespace labyrinth

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t max_size,
                                          unsigned seed) {
  static const auto examples = labyrinth::real_states();
  return labyrinth::fuzz::mutate_from(examples, data, size, max_size, seed);
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace labyrinth;
  auto runner = ink::Runner::load(saved_story(), fuzz::as_text(data, size), fuzz::story_limits);
  if (runner) fuzz::play(std::move(*runner), size);
  return 0;
}
