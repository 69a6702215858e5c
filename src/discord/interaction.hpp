#pragma once

#include <optional>

#include "discord/wire.hpp"

namespace labyrinth::discord {

/// What a button or a menu stands for, as its `custom_id` spells it.
struct Press {
  enum class Kind : char { action = 'a', menu = 'm', page = 'p' };

  Kind kind = Kind::action;
  std::string owner;  ///< A user's id.
  int slot = 0;
  int64_t serial = 0;
  size_t number = 0;  ///< Of the action, the menu or the page, from 0.

  std::string custom_id() const;
  static std::optional<Press> parse(std::string_view custom_id);
};

struct Interaction {
  enum class Type { command = 2, component = 3, autocomplete = 4, modal = 5 };

  Type type = Type::command;
  std::string id;
  std::string token;
  std::string guild;  ///< Empty in a private conversation.
  std::string user;
  std::string user_name;
  uint64_t permissions = 0;
  std::vector<std::string> channel_names;  ///< Its name, its id, and a thread's parent's id.
  Value data;

  /// Nothing if it is of a type that we do not answer, or lacks what an answer needs.
  static std::optional<Interaction> parse(const Value& event);

  bool may(uint64_t wanted) const {
    return (permissions & (wanted | permission::administrator)) != 0;
  }

  /// The subcommand that was used, or else the command: it has a `name` and `options`.
  const Value& leaf() const;
  const Value& option(std::string_view name) const;
};

}  // namespace labyrinth::discord
