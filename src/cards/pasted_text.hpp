#pragma once

#include <string>
#include <string_view>

namespace labyrinth {

/// Printable, composed (NFC), and without a terminal's colour codes.
std::string tidy_text(std::string_view text);

/// With a space for each tab, newline, no-break space or other blank.
std::string plain_spaces(std::string_view text);

/// With each run of blanks as one space, and none at the ends.
std::string on_one_line(std::string_view text);

/// A text as someone sends it in a message: without the ``` lines around it and, if it is all on
/// one line, with a line end for each ` | ` that is not inside braces.
std::string unwrap_message(std::string_view text);

/// Advice on a line that would not parse, if it shows a mark of copying and pasting.
std::string pasting_hint(std::string_view line);

}  // namespace labyrinth
