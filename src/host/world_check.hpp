#pragma once

#include "base/diagnostic.hpp"
#include "engine/audit.hpp"

namespace labyrinth {

/// Checks a world's file and then its invariants, as of one moment, so a server may be running.
/// An error means that it could not be checked at all.
Result<AuditReport> check_world(const std::string& world, Diagnostics& out);

}  // namespace labyrinth
