#pragma once

#include <span>
#include <string>

#include "base/time.hpp"
#include "base/value.hpp"
#include "base/value_parts.hpp"

// Reading Discord's JSON, where what is absent or of another type counts as empty.
namespace labyrinth::discord {

using Object = Value::Object;
using Array = Value::Array;

bool is_true(const Value& value);

/// An id, or nothing if it is not one. Ids go into paths, so no other text may pass for one.
std::string snowflake_of(const Value& value);

/// A decimal number, or 0.
uint64_t digits_of(std::string_view text);

/// `first`, doubled for each earlier failure up to `longest`, less a random part of up to a
/// quarter.
Duration back_off(int failures, Duration first, Duration longest);

/// At least 0 and under 1.
double random_fraction();

/// The world's name for a Discord user or server, and back; empty if it is not Discord's.
std::string world_name(std::string_view snowflake);
std::string snowflake_in(std::string_view world_name);

namespace permission {
inline constexpr uint64_t administrator = uint64_t{1} << 3;
inline constexpr uint64_t manage_server = uint64_t{1} << 5;
inline constexpr uint64_t manage_roles = uint64_t{1} << 28;
}  // namespace permission

}  // namespace labyrinth::discord
