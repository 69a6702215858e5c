#pragma once

#include <string>
#include <vector>

namespace labyrinth::discord {

/// In UTF-16 units, the strictest way in which Discord counts characters.
size_t length_of(std::string_view text);

/// On one line and at most `limit` long, for where Discord reads no markdown, such as a label.
std::string label_of(std::string_view text, size_t limit);

/// Markdown that shows `text` as it is and mentions nobody. A bare https link stays a link.
std::string escape(std::string_view text);

/// All of `text`, escaped, in pieces of at most `limit` that end between words where they can.
std::vector<std::string> escaped_pieces(std::string_view text, size_t limit);

/// The nearest that Discord allows as the name of a webhook's message.
std::string alias_of(std::string_view name);

}  // namespace labyrinth::discord
