#pragma once

#include "engine/revision.hpp"
#include "engine/transaction.hpp"
#include "engine/view.hpp"

namespace labyrinth {

/// A value that was worked out from the world, and all that was read to make it.
struct Derivation {
  std::shared_ptr<const void> value;
  size_t weight = 0;
  std::string arguments;
  uint64_t cards = 0;  ///< The catalogue's serial.
  std::vector<Proof> grounds;
  std::vector<const RecordType*> queried;
  bool lasting = true;
};

/// How to derive a value, with its type erased.
struct Recipe {
  const void* name;
  std::string_view owner;  ///< Who has only one such value kept, if anyone.
  std::string_view arguments;
  void* cook;
  void (*make)(void* cook, Derivation&);
};

namespace deriving {

template <auto Make>
inline constexpr char name = 0;

template <class T>
void spell(std::string& arguments, const T& argument) {
  if constexpr (std::convertible_to<T, std::string_view>) {
    spell(arguments, static_cast<uint32_t>(std::string_view(argument).size()));
    arguments += std::string_view(argument);
  } else {
    static_assert(std::has_unique_object_representations_v<T> && !std::is_pointer_v<T>);
    const auto bytes = std::bit_cast<std::array<char, sizeof(T)>>(argument);
    arguments.append(bytes.data(), bytes.size());
  }
}

/// Roughly its bytes in memory. A struct that holds much says so with a `weight` of its own.
template <class T>
size_t weight_of(const T& value) {
  if constexpr (std::same_as<T, SharedJson>) {
    return value->size();
  } else if constexpr (requires { value.weight(); }) {
    return value.weight();
  } else if constexpr (requires { value.capacity(); }) {
    return 2 * value.capacity() * sizeof(typename T::value_type);
  } else {
    return 2 * sizeof(T);
  }
}

}  // namespace deriving

/// What `Make(tx, arguments...)` gives, worked out again only when a record, query or card that it
/// read has changed. If the first argument is an agent's id, only that agent's latest is kept.
/// Nothing is kept of a run that asks the time, the dice or the command, or that writes. The
/// reference lasts as long as the transaction, and does not follow later edits.
template <auto Make, class First, class... Rest>
const auto& derive(Transaction& tx, const First& first, const Rest&... rest) {
  using T = decltype(Make(tx, first, rest...));
  auto cook = [&](Derivation& derivation) {
    auto value = std::make_shared<const T>(Make(tx, first, rest...));
    derivation.weight = deriving::weight_of(*value);
    derivation.value = std::move(value);
  };
  std::string& arguments = tx.blank_arguments();
  std::string_view owner;
  if constexpr (std::same_as<First, AgentId>) {
    owner = first;
  } else {
    deriving::spell(arguments, first);
  }
  (deriving::spell(arguments, rest), ...);
  return *static_cast<const T*>(
      tx.follow({&deriving::name<Make>, owner, arguments, &cook, [](void* each, Derivation& made) {
                   (*static_cast<decltype(cook)*>(each))(made);
                 }}));
}

}  // namespace labyrinth
