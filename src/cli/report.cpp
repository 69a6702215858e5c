#include "cli/report.hpp"

#include <ostream>

#include "base/text.hpp"

namespace labyrinth {

int report(const Error& error, std::ostream& err) {
  err << printable(error.message) << '\n';
  return exit_bad_input;
}

std::string how_many(size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace labyrinth
