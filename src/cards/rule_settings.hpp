#pragma once

#include <string>
#include <vector>

#include "base/result.hpp"

namespace labyrinth {

/// A change to one of the official rules.
struct RuleSetting {
  std::string key;
  std::string value;
  std::string source;  ///< A file, or `--rule`.
  int line = 0;
};

/// Of two settings of one rule, the later wins.
using RuleSettings = std::vector<RuleSetting>;

/// Reads `KEY=VALUE`.
Result<RuleSetting> parse_rule_setting(std::string_view text, std::string source = "--rule");

}  // namespace labyrinth
