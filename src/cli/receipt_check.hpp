#pragma once

#include <string>

namespace labyrinth {

/// Checks a receipt, given as itself or as a file, and if `key` is given that it is that world's.
int run_receipt_check(const std::string& receipt_or_file, const std::string& key);

}  // namespace labyrinth
