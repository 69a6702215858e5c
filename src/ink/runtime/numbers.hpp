#pragma once

#include <string>

#include "ink/runtime/datum.hpp"
#include "ink/runtime/tree.hpp"

/// Arithmetic as C# does it: integers wrap at 32 bits, and floats have 32 bits.
namespace labyrinth::ink {

/// True and false count as 1 and 0. Gives Type::nothing if the operator does not apply to numbers:
/// an optional would come back through memory, which doubles the cost of arithmetic.
Datum calculate(Kind operation, Datum number);
Datum calculate(Kind operation, Datum left, Datum right);

/// The fewest digits that read back as the same float: `2.3333333`, `3`, `1E+10`.
std::string print_real(float value);

}  // namespace labyrinth::ink
