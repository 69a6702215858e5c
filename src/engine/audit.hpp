#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth {

/// The kind of the record that says how a world is set up. Whoever opens the world checks it.
inline constexpr std::string_view setup_kind = "world";

struct AuditReport {
  std::map<std::string, size_t> records;  ///< How many of each kind.
  Findings findings;                      ///< The first thousand.
};

/// Checks that every record can be read, that the indexes list exactly what they should, and every
/// invariant that the systems declare. It writes nothing; `store` must not change meanwhile.
AuditReport audit_world(const Setting& setting, Store& store);

}  // namespace labyrinth
