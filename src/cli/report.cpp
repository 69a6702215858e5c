#include "cli/report.hpp"

#include <ostream>

#include "base/text.hpp"

namespace labyrinth {

int report(const Error& error, std::ostream& err) {
  err << printable(error.message) << '\n';
  return exit_bad_input;
}

}  // namespace labyrinth
