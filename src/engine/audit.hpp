#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth {

struct AuditReport {
  std::map<std::string, size_t> records;  ///< How many of each kind.
  Findings findings;                      ///< The first thousand.
};

/// Checks that every record can be read, that the indexes list exactly what they should, and every
/// invariant that the systems declare. It writes nothing; `store` must not change meanwhile.
AuditReport audit_world(const Setting& setting, Store& store);

}  // namespace labyrinth
