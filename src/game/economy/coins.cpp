#include "game/economy/coins.hpp"

#include <charconv>

#include "base/grammar.hpp"
#include "base/text.hpp"

namespace labyrinth {
namespace {

std::unexpected<Error> bad_amount(std::string_view text) {
  return fail("bad_amount", "\"{}\" will not do. Name a whole number of coins, from 1 to {}.",
              shorten(text, 40), max_amount);
}

}  // namespace

std::string coins_in_words(Coins amount) {
  return counted(amount, "coin");
}

Result<> check_amount(Coins amount) {
  if (amount < 1 || amount > max_amount) return bad_amount(std::to_string(amount));
  return {};
}

bool looks_like_amount(std::string_view text) {
  const auto words = split(trim(text), ' ');
  if (words.size() == 2 && fold(words[1]).starts_with("coin")) return true;
  // Not any word that starts with a digit, as a prop's id may.
  return words.size() == 1 && !words[0].empty() &&
         words[0].find_first_not_of("+-.,0123456789") == std::string_view::npos;
}

Result<Coins> parse_amount(std::string_view text) {
  const std::string folded = fold(trim(text));
  Coins amount = 0;
  const auto [end, error] = std::from_chars(folded.data(), folded.data() + folded.size(), amount);
  const auto rest = trim(end);
  if (error != std::errc{} || !(rest.empty() || rest == "coin" || rest == "coins") ||
      !check_amount(amount))
    return bad_amount(text);
  return amount;
}

Result<PricedName> parse_priced(std::string_view text) {
  constexpr std::string_view separator = " for ";
  const size_t at = text.rfind(separator);
  if (at == std::string_view::npos) return PricedName{std::string(text)};
  const auto tail = text.substr(at + separator.size());
  // A name may have the word in it too, as a "letter for Eliza" does.
  if (!tail.empty() && std::isupper(static_cast<unsigned char>(tail.front())))
    return PricedName{std::string(text)};
  const auto price = parse_amount(tail);
  if (!price) return std::unexpected(price.error());
  return PricedName{std::string(trim(text.substr(0, at))), *price};
}

std::string priced(std::string_view name, Coins price) {
  return fmt::format("{} for {}", name, price);
}

}  // namespace labyrinth
