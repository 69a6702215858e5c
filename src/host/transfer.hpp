#pragma once

#include <iosfwd>

#include "base/result.hpp"

// Copying whole worlds. Each may be a file or a database, and a source may be in play. A
// destination must not exist yet, and is made whole or not at all.
namespace labyrinth {

Result<> copy_world(const std::string& from, const std::string& to);

/// Writes JSON lines: a heading, each record with its CBOR in base64, and a count with a checksum.
Result<> export_world(const std::string& world, std::ostream& out);

/// `source` names `in` in errors.
Result<> import_world(std::istream& in, const std::string& source, const std::string& world);

}  // namespace labyrinth
