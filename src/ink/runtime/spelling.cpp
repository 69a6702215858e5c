#include "ink/runtime/spelling.hpp"

#include <span>

namespace labyrinth::ink {
namespace {

struct Spelling {
  Kind kind;
  std::string_view text;
};

constexpr Spelling command_spellings[] = {
    {Kind::glue, "<>"},
    {Kind::nothing, "void"},
    {Kind::begin_eval, "ev"},
    {Kind::output, "out"},
    {Kind::end_eval, "/ev"},
    {Kind::duplicate, "du"},
    {Kind::pop, "pop"},
    {Kind::return_function, "~ret"},
    {Kind::return_tunnel, "->->"},
    {Kind::begin_string, "str"},
    {Kind::end_string, "/str"},
    {Kind::no_op, "nop"},
    {Kind::choice_count, "choiceCnt"},
    {Kind::turns, "turn"},
    {Kind::turns_since, "turns"},
    {Kind::count_of, "readc"},
    {Kind::random, "rnd"},
    {Kind::seed_random, "srnd"},
    {Kind::visit_index, "visit"},
    {Kind::shuffle_index, "seq"},
    {Kind::thread, "thread"},
    {Kind::done, "done"},
    {Kind::end, "end"},
    {Kind::list_from_int, "listInt"},
    {Kind::list_range, "range"},
    {Kind::list_random, "lrnd"},
    {Kind::begin_tag, "#"},
    {Kind::end_tag, "/#"},
    {Kind::add, "+"},
    {Kind::subtract, "-"},
    {Kind::divide, "/"},
    {Kind::multiply, "*"},
    {Kind::modulo, "%"},
    {Kind::equal, "=="},
    {Kind::greater, ">"},
    {Kind::less, "<"},
    {Kind::greater_equal, ">="},
    {Kind::less_equal, "<="},
    {Kind::not_equal, "!="},
    {Kind::logical_and, "&&"},
    {Kind::logical_or, "||"},
    {Kind::min, "MIN"},
    {Kind::max, "MAX"},
    {Kind::pow, "POW"},
    {Kind::has, "?"},
    {Kind::has_not, "!?"},
    {Kind::intersect, "L^"},
    {Kind::negate, "_"},
    {Kind::logical_not, "!"},
    {Kind::floor, "FLOOR"},
    {Kind::ceiling, "CEILING"},
    {Kind::to_int, "INT"},
    {Kind::to_float, "FLOAT"},
    {Kind::list_min, "LIST_MIN"},
    {Kind::list_max, "LIST_MAX"},
    {Kind::list_all, "LIST_ALL"},
    {Kind::list_count, "LIST_COUNT"},
    {Kind::list_value, "LIST_VALUE"},
    {Kind::list_invert, "LIST_INVERT"},
};

constexpr Spelling key_spellings[] = {
    {Kind::list, "list"},
    {Kind::divert_value, "^->"},
    {Kind::variable_pointer, "^var"},
    {Kind::read_variable, "VAR?"},
    {Kind::read_count, "CNT?"},
    {Kind::assign_global, "VAR="},
    {Kind::assign_temporary, "temp="},
    {Kind::divert, "->"},
    {Kind::call, "f()"},
    {Kind::tunnel, "->t->"},
    {Kind::external, "x()"},
    {Kind::choice, "*"},
    {Kind::old_tag, "#"},
};

std::optional<Kind> kind_among(std::span<const Spelling> spellings, std::string_view text) {
  for (const auto& each : spellings) {
    if (each.text == text) return each.kind;
  }
  return std::nullopt;
}

}  // namespace

std::string_view spelling(Kind kind) {
  for (const auto& each : command_spellings) {
    if (each.kind == kind) return each.text;
  }
  for (const auto& each : key_spellings) {
    if (each.kind == kind) return each.text;
  }
  return {};
}

std::optional<Kind> command_spelled(std::string_view text) {
  return kind_among(command_spellings, text);
}

std::optional<Kind> object_keyed(std::string_view key) {
  return kind_among(key_spellings, key);
}

}  // namespace labyrinth::ink
