#pragma once

#include "engine/verb.hpp"
#include "terminal/client/world_view.hpp"

namespace labyrinth::terminal {

struct Completion {
  std::string line;  ///< The whole line once this is taken.
  std::string label;
  std::string detail;
};

/// The verb that a line begins with, once a space shows that it is whole.
const VerbSummary* verb_of(std::string_view line, const std::vector<VerbSummary>& verbs);

/// Ways to finish the verb, or the argument, that the line ends in.
std::vector<Completion> complete(std::string_view line, const std::vector<VerbSummary>& verbs,
                                 const WorldView& view);

}  // namespace labyrinth::terminal
