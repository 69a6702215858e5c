#pragma once

#include <array>
#include <string_view>

#include "ink/runtime/tree.hpp"

namespace labyrinth::ink {

struct Builtin {
  std::string_view name;
  size_t arity;
  Kind operation;
};

inline constexpr std::array<Builtin, 21> builtins = {{
    {"CHOICE_COUNT", 0, Kind::choice_count},
    {"TURNS", 0, Kind::turns},
    {"TURNS_SINCE", 1, Kind::turns_since},
    {"READ_COUNT", 1, Kind::count_of},
    {"RANDOM", 2, Kind::random},
    {"SEED_RANDOM", 1, Kind::seed_random},
    {"MIN", 2, Kind::min},
    {"MAX", 2, Kind::max},
    {"POW", 2, Kind::pow},
    {"FLOOR", 1, Kind::floor},
    {"CEILING", 1, Kind::ceiling},
    {"INT", 1, Kind::to_int},
    {"FLOAT", 1, Kind::to_float},
    {"LIST_MIN", 1, Kind::list_min},
    {"LIST_MAX", 1, Kind::list_max},
    {"LIST_ALL", 1, Kind::list_all},
    {"LIST_COUNT", 1, Kind::list_count},
    {"LIST_VALUE", 1, Kind::list_value},
    {"LIST_INVERT", 1, Kind::list_invert},
    {"LIST_RANGE", 3, Kind::list_range},
    {"LIST_RANDOM", 1, Kind::list_random},
}};

constexpr const Builtin* find_builtin(std::string_view name) {
  for (const Builtin& builtin : builtins) {
    if (builtin.name == name) return &builtin;
  }
  return nullptr;
}

}  // namespace labyrinth::ink
