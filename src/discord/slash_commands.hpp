#pragma once

#include "discord/wire.hpp"
#include "engine/verb.hpp"

namespace labyrinth::discord {

/// `/do LINE` plays any line, and `/host` sets up a server. No verb's group takes their names.
inline constexpr std::string_view line_command = "do";
inline constexpr std::string_view host_command = "host";

/// The option that gives a verb's document as a file.
inline constexpr std::string_view file_option = "file";

/// The argument that is too long for a chat box, such as a script; null if the verb has none.
const FieldType* document_of(const Verb& verb);

/// The argument by which a user command names its target; null if the verb has none.
const FieldType* target_of(const Verb& verb);

/// The command table as Discord's application commands: the commonest verbs at top level, the rest
/// as subcommands of their group, and those for moderators under `/mod`.
Array slash_commands(const VerbTable& verbs);

namespace option_type {
inline constexpr int subcommand = 1;
inline constexpr int text = 3;
inline constexpr int integer = 4;
inline constexpr int flag = 5;
inline constexpr int channel = 7;
inline constexpr int role = 8;
inline constexpr int attachment = 11;
}  // namespace option_type

Value command_option(int type, std::string_view name, std::string_view description, bool required);

}  // namespace labyrinth::discord
