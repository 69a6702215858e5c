#pragma once

#include "base/diagnostic.hpp"
#include "cards/catalogue.hpp"
#include "cards/rule_settings.hpp"
#include "cards/vocabulary.hpp"

namespace labyrinth {

/// Every registered struct of rules, with the settings applied.
std::vector<Catalogue::RuleSet> make_rule_sets(const Vocabulary& vocabulary,
                                               const RuleSettings& settings,
                                               Diagnostics& diagnostics);

}  // namespace labyrinth
