// Parses any bytes as a card's condition or weight, and evaluates what parses.

#include <cmath>

#include "cards/formula.hpp"
#include "fuzz/support.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace labyrinth;
  const auto formula = Formula::parse(fuzz::as_text(data, size));
  if (!formula) {
    fuzz::require(!formula.error().message.empty(), "a refusal has a reason");
    return 0;
  }
  const auto again = Formula::parse(formula->source());
  fuzz::require(again.has_value(), "its own source parses");
  for (const double each : {0.0, 1.0, -2.5, Formula::max_value}) {
    const auto read = [each](std::string_view, std::string_view) { return each; };
    const double value = formula->evaluate(read, 1);
    fuzz::require(std::abs(value) <= Formula::max_value, "a value is within bounds");
    fuzz::require(value == again->evaluate(read, 1), "the same source has the same value");
  }
  return 0;
}
