#include "ink/runtime/numbers.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "ink/runtime/meter.hpp"

namespace labyrinth::ink {
namespace {

float as_real(Datum number) {
  return number.type == Type::real ? number.real() : static_cast<float>(number.integer());
}

Datum narrowed(int64_t value) {
  return Datum::of(static_cast<int32_t>(value));
}

Datum narrowed(float value) {
  return Datum::of(value);
}

int32_t truncated(float value) {
  constexpr float bound = 2147483648.0F;
  return value >= -bound && value < bound ? static_cast<int32_t>(value) : INT32_MIN;
}

/// Integers come as int64_t, in which nothing overflows before it is narrowed.
template <class Number>
Datum calculate_as(Kind operation, Number left, Number right) {
  constexpr bool whole = std::is_integral_v<Number>;
  if (whole && right == 0 && (operation == Kind::divide || operation == Kind::modulo)) {
    fault("A whole number was divided by zero.");
  }
  switch (operation) {
    case Kind::add:
      return narrowed(left + right);
    case Kind::subtract:
      return narrowed(left - right);
    case Kind::multiply:
      return narrowed(left * right);
    case Kind::divide:
      return narrowed(left / right);
    case Kind::modulo:
      if constexpr (whole) {
        return narrowed(left % right);
      } else {
        return narrowed(std::fmod(left, right));
      }
    case Kind::equal:
      return Datum::of(left == right);
    case Kind::not_equal:
      return Datum::of(left != right);
    case Kind::greater:
      return Datum::of(left > right);
    case Kind::less:
      return Datum::of(left < right);
    case Kind::greater_equal:
      return Datum::of(left >= right);
    case Kind::less_equal:
      return Datum::of(left <= right);
    case Kind::logical_and:
      return Datum::of(left != 0 && right != 0);
    case Kind::logical_or:
      return Datum::of(left != 0 || right != 0);
    case Kind::min:
      return narrowed(std::min(left, right));
    case Kind::max:
      return narrowed(std::max(left, right));
    case Kind::pow:
      return Datum::of(
          static_cast<float>(std::pow(static_cast<double>(left), static_cast<double>(right))));
    default:
      return {Type::nothing};
  }
}

}  // namespace

Datum calculate(Kind operation, Datum number) {
  const bool whole = number.is_whole();
  const float real = as_real(number);
  const Datum integer = Datum::of(number.integer());
  switch (operation) {
    case Kind::negate:
      return whole ? narrowed(-int64_t{number.integer()}) : Datum::of(-real);
    case Kind::logical_not:
      return Datum::of(real == 0);
    case Kind::floor:
      return whole ? integer : Datum::of(std::floor(real));
    case Kind::ceiling:
      return whole ? integer : Datum::of(std::ceil(real));
    case Kind::to_int:
      return whole ? integer : Datum::of(truncated(real));
    case Kind::to_float:
      return Datum::of(real);
    default:
      return {Type::nothing};
  }
}

Datum calculate(Kind operation, Datum left, Datum right) {
  if (left.is_whole() && right.is_whole()) {
    return calculate_as<int64_t>(operation, left.integer(), right.integer());
  }
  return calculate_as<float>(operation, as_real(left), as_real(right));
}

std::string print_real(float value) {
  if (std::isnan(value)) return "NaN";
  if (std::isinf(value)) return value > 0 ? "Infinity" : "-Infinity";
  if (value == 0) return "0";
  std::array<char, 32> buffer{};
  char* end = std::to_chars(buffer.begin(), buffer.end(), value, std::chars_format::scientific).ptr;
  if (std::abs(value) >= 1e9F || std::abs(value) < 1e-4F) {
    std::replace(buffer.data(), end, 'e', 'E');
    return {buffer.data(), end};
  }
  // By way of a double, so that a large float ends in zeros and not in digits that it lacks.
  double shortest = 0;
  std::from_chars(buffer.data(), end, shortest);
  end = std::to_chars(buffer.begin(), buffer.end(), shortest, std::chars_format::fixed).ptr;
  return {buffer.data(), end};
}

}  // namespace labyrinth::ink
