#pragma once

#include "game/agents/companions.hpp"

namespace labyrinth::society {

/// An agent other than the sender, for a verb's argument. `refusal` is what they are told if they
/// name themselves.
Result<const Agent*> other_agent(Transaction& tx, std::string_view text, std::string_view refusal);

/// Text that sorts the greatest number first.
std::string greatest_first(int64_t number);

void add_company(Rulebook& rulebook);

}  // namespace labyrinth::society
