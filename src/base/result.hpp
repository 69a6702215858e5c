#pragma once

#include <fmt/core.h>

#include <expected>
#include <string>

namespace labyrinth {

/// Why something could not be done: a stable code for programs and a sentence for people.
struct Error {
  std::string code;
  std::string message;
};

template <class T = void>
using Result = std::expected<T, Error>;

template <class... Args>
std::unexpected<Error> fail(std::string_view code, fmt::format_string<Args...> message,
                            Args&&... args) {
  return std::unexpected(
      Error{std::string(code), fmt::format(message, std::forward<Args>(args)...)});
}

}  // namespace labyrinth
