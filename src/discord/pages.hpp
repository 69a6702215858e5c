#pragma once

#include "engine/reply.hpp"

namespace labyrinth::discord {

/// As much of a reply as fits one embed and is pleasant to read, as markdown.
struct EmbedPage {
  std::string description;
  std::vector<ReplyField> fields;
};

/// Whether an action's label is too long for a button on a phone. All the actions that answer a
/// prompt, and any that no button could hold, are then numbered and spelt out in the text.
bool is_spelt_out(const Reply& reply, const Action& action);

/// At least one. Nothing of the reply's text or fields is left out.
std::vector<EmbedPage> paginate(const Reply& reply);

}  // namespace labyrinth::discord
