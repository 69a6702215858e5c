#include "ink/runtime/story.hpp"

#include "ink/runtime/program.hpp"

namespace labyrinth::ink {

Story::Story(std::unique_ptr<const Program> program) : program_(std::move(program)) {}

Story::~Story() = default;

const std::vector<External>& Story::externals() const {
  return program_->externals;
}

bool Story::has_knot(std::string_view path) const {
  return program_->find_knot(path).has_value();
}

}  // namespace labyrinth::ink
