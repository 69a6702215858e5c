#include "ink/runtime/values.hpp"

#include <cstring>

#include "base/text.hpp"
#include "ink/runtime/numbers.hpp"
#include "ink/runtime/spelling.hpp"

namespace labyrinth::ink {
namespace {

/// As a writer types it.
std::string_view operator_name(Kind operation) {
  if (operation == Kind::negate) return "-";
  return operation == Kind::intersect ? "^" : spelling(operation);
}

[[noreturn]] void refuse_operands(Kind operation, std::string_view operands, bool has_nothing) {
  throw Fault{fmt::format("\"{}\" cannot be used on {}.", operator_name(operation), operands),
              has_nothing ? "Does a function that is called here lack a \"~ return\"?" : ""};
}

/// memmem takes linear time on any input, which std::string::find does not.
bool holds_text(std::string_view text, std::string_view part) {
  return part.empty() || memmem(text.data(), text.size(), part.data(), part.size()) != nullptr;
}

}  // namespace

std::string_view describe(Datum datum) {
  switch (datum.type) {
    case Type::nothing:
      return "nothing";
    case Type::boolean:
      return "true or false";
    case Type::integer:
      return "a whole number";
    case Type::real:
      return "a decimal number";
    case Type::divert:
      return "a divert target";
    case Type::string:
      return "a string";
    case Type::tag:
      return "a tag";
    default:
      return datum.is_list() ? "a list" : "a reference";
  }
}

std::string to_string(const Value& value) {
  if (const auto* flag = std::get_if<bool>(&value)) return *flag ? "true" : "false";
  if (const auto* whole = std::get_if<int32_t>(&value)) return std::to_string(*whole);
  if (const auto* real = std::get_if<float>(&value)) return print_real(*real);
  if (const auto* text = std::get_if<std::string>(&value)) return *text;
  std::vector<std::string> names;
  if (const auto* list = std::get_if<List>(&value)) {
    for (const auto& item : list->items) names.push_back(item.substr(item.find('.') + 1));
  }
  return join(names, ", ");
}

void Values::check_length(size_t bytes) const {
  if (bytes > limits_.string_bytes) {
    fault("A string grew longer than {} bytes.", limits_.string_bytes);
  }
}

Datum Values::string(std::string_view text, Type type) {
  check_length(text.size());
  meter_.charge(3 + text.size() / 32);
  return heap_.add(type, text);
}

bool Values::is_full(Datum datum) const {
  if (datum.type == Type::divert) {
    throw Fault{"A divert target cannot be a condition.",
                "To ask whether a knot was visited, write its name without the arrow."};
  }
  if (datum.type == Type::real) return datum.real() != 0;
  if (datum.type == Type::string) return !heap_.text(datum).empty();
  return datum.type == Type::list;
}

std::string Values::printed(Datum datum) {
  std::string text;
  meter_.charge(datum.type == Type::real ? 40 : 6);
  if (datum.is_number()) {
    text = to_string(exported(datum));
  } else if (datum.is_list()) {
    lists_.print(datum, text, limits_.string_bytes);
  } else if (datum.in_heap()) {
    text = heap_.text(datum);
  } else if (datum.type == Type::divert) {
    text = fmt::format("DivertTargetValue({})", to_string(exported(datum)));
  }
  check_length(text.size());
  meter_.charge_copy(text.size());
  return text;
}

Datum Values::apply(Kind operation, Datum operand) {
  if (operand.is_number()) {
    if (const Datum result = calculate(operation, operand); result.is_number()) return result;
  } else if (operand.is_list()) {
    if (const auto result = lists_.apply(operation, operand)) return *result;
  }
  refuse_operands(operation, describe(operand), operand.type == Type::nothing);
}

Datum Values::apply(Kind operation, Datum left, Datum right) {
  if (left.is_number() && right.is_number()) {
    if (operation == Kind::pow) meter_.charge(10);
    if (operation == Kind::modulo && !(left.is_whole() && right.is_whole())) meter_.charge(60);
    if (const Datum result = calculate(operation, left, right); result.is_number()) return result;
  }
  return apply_to_others(operation, left, right);
}

Datum Values::apply_to_others(Kind operation, Datum left, Datum right) {
  const bool has_nothing = left.type == Type::nothing || right.type == Type::nothing;
  std::optional<Datum> result;
  if (!has_nothing && (left.is_list() || right.is_list())) {
    result = apply_to_lists(operation, left, right);
  } else if (left.type == Type::divert && right.type == Type::divert) {
    if (operation == Kind::equal) result = Datum::of(left.bits == right.bits);
    if (operation == Kind::not_equal) result = Datum::of(left.bits != right.bits);
  } else if (left.type == Type::string || right.type == Type::string) {
    result = apply_to_strings(operation, left, right);
  }
  if (result) return *result;
  refuse_operands(operation, fmt::format("{} and {}", describe(left), describe(right)),
                  has_nothing);
}

std::optional<Datum> Values::apply_to_lists(Kind operation, Datum left, Datum right) {
  meter_.charge(2);
  if (operation == Kind::logical_and) return Datum::of(is_true(left) && is_true(right));
  if (operation == Kind::logical_or) return Datum::of(is_true(left) || is_true(right));
  if (left.is_list() && right.is_list()) return lists_.apply(operation, left, right);
  if (right.type != Type::integer) return std::nullopt;
  if (operation == Kind::add) return lists_.shifted(left, right.integer());
  if (operation == Kind::subtract) return lists_.shifted(left, -int64_t{right.integer()});
  return std::nullopt;
}

std::optional<Datum> Values::apply_to_strings(Kind operation, Datum left, Datum right) {
  const auto fits = [](Datum datum) { return datum.type == Type::string || datum.is_number(); };
  if (!fits(left) || !fits(right)) return std::nullopt;
  if (left.is_number()) left = string(printed(left));
  if (right.is_number()) right = string(printed(right));
  const auto first = heap_.text(left);
  const auto second = heap_.text(right);
  meter_.charge_copy(first.size() + second.size());
  switch (operation) {
    case Kind::add:
      meter_.charge(8);
      return string(std::string(first).append(second));
    case Kind::equal:
    case Kind::not_equal:
      return Datum::of((first == second) == (operation == Kind::equal));
    case Kind::has:
    case Kind::has_not:
      meter_.charge(16 + first.size() + second.size());
      return Datum::of(holds_text(first, second) == (operation == Kind::has));
    default:
      return std::nullopt;
  }
}

Value Values::exported(Datum datum) {
  if (datum.type == Type::boolean) return datum.bits != 0;
  if (datum.type == Type::integer) return datum.integer();
  if (datum.type == Type::real) return datum.real();
  if (datum.is_list()) return lists_.exported(datum);
  if (datum.in_heap()) {
    meter_.charge_scan(heap_.text(datum).size());
    return std::string(heap_.text(datum));
  }
  if (datum.type != Type::divert) return {};
  std::string path = program_.path(datum.bits);
  meter_.charge(32 + 8 * path.size());
  return path;
}

Datum Values::imported(const Value& value) {
  if (const auto* flag = std::get_if<bool>(&value)) return Datum::of(*flag);
  if (const auto* whole = std::get_if<int32_t>(&value)) return Datum::of(*whole);
  if (const auto* real = std::get_if<float>(&value)) return Datum::of(*real);
  if (const auto* list = std::get_if<List>(&value)) return lists_.imported(*list);
  const auto* text = std::get_if<std::string>(&value);
  if (!text) return {Type::nothing};
  if (!is_utf8(*text)) fault("The story was given text that is not UTF-8.");
  return string(*text);
}

}  // namespace labyrinth::ink
