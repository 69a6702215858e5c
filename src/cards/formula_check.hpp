#pragma once

#include "cards/card_source.hpp"

namespace labyrinth {

/// Checks the facts of every Formula among the card's fields, however deep.
void check_formulas(const CardSource& source, const Catalogue& catalogue, CardContext& context);

}  // namespace labyrinth
