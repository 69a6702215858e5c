#pragma once

#include "game/workshop/vetting.hpp"

namespace labyrinth::workshop {

/// Vets and publishes the sender's card, charges them for it, and says what became of it.
Reply submit_card(Transaction& tx, const Submission& submission);

/// `vet_card`, within the sender's budget.
Result<Vetted> vet_on_budget(Transaction& tx, const Submission& submission);

}  // namespace labyrinth::workshop
