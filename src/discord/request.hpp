#pragma once

#include "discord/interaction.hpp"
#include "engine/verb.hpp"

namespace labyrinth::discord {

/// What a slash command, a user command or a modal asks of the game.
struct VerbRequest {
  const Verb* verb = nullptr;  ///< Null for a line.
  std::string line;
  Value args = Object{};
  std::string file_url;  ///< Of the verb's document, which is yet to be fetched.

  bool lacks_document() const;
};

/// A user among the arguments is spelt as a mention, `<@ID>`.
Result<VerbRequest> read_request(const Interaction& interaction, const VerbTable& verbs);

/// Asks for the verb's document, typed or as a file, and shows the arguments given so far.
Value modal_for(const VerbRequest& request, std::string_view draft);

}  // namespace labyrinth::discord
