#pragma once

#include <iosfwd>
#include <string>

#include "base/result.hpp"

namespace labyrinth {

inline constexpr int exit_fine = 0;
inline constexpr int exit_bad_input = 1;
inline constexpr int exit_usage = 2;

/// Prints an error, and gives the exit status for it.
int report(const Error& error, std::ostream& err);

}  // namespace labyrinth
