#pragma once

#include <span>

#include "base/ids.hpp"
#include "base/result.hpp"

namespace labyrinth {

/// Something that a player may name.
struct Nameable {
  CardId id;
  std::string name;
};

/// The one with this id, name or part of a name. The refusal begins with `lack`, as in "You know
/// no place called", and ends with a near miss or else with `remedy`.
Result<CardId> pick_named(std::span<const Nameable> known, std::string_view text,
                          std::string_view code, std::string_view lack, std::string_view remedy);

}  // namespace labyrinth
