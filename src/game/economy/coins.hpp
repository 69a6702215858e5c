#pragma once

#include <optional>

#include "base/result.hpp"

// Coins in words, and words as coins.
namespace labyrinth {

using Coins = int64_t;

/// The most that one command can name.
inline constexpr Coins max_amount = 1'000'000;

/// "1 coin", "12 coins".
std::string coins_in_words(Coins amount);

/// The error's code is `bad_amount`.
Result<> check_amount(Coins amount);

/// Whether someone who typed this meant a number, however badly.
bool looks_like_amount(std::string_view text);

/// Reads `12` or `12 coins`.
Result<Coins> parse_amount(std::string_view text);

struct PricedName {
  std::string name;
  std::optional<Coins> price;
};

/// Reads `tin spoon` or `tin spoon for 12`.
Result<PricedName> parse_priced(std::string_view text);
std::string priced(std::string_view name, Coins price);

}  // namespace labyrinth
