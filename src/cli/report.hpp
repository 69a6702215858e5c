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

/// "1 error", "2 errors".
std::string how_many(size_t count, std::string_view noun);

}  // namespace labyrinth
