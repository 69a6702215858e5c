#pragma once

// Advice on the slips that new writers make. None of it changes what a script means.

#include <string>
#include <string_view>

#include "ink/compiler/scanner.hpp"
#include "ink/compiler/syntax.hpp"

namespace labyrinth::ink::syntax {

/// Warns if the line at `in`, which is about to be read as text, was meant as something else.
void check_text_line(Scanner in, const Place& flow, Script& script, Reporter& reporter);

/// Warns of an arrow that a word processor has changed, in the line at `in`.
void check_arrows(const Scanner& in, Reporter& reporter);

/// For a condition that begins at `start` and makes no sense from `stop` on.
std::string hint_for_condition(Scanner start, Scanner stop, std::string_view otherwise);

/// For a `~` line that does nothing, from its first word.
std::string hint_for_logic(Scanner start, std::string_view otherwise);

inline constexpr std::string_view one_word_hint =
    "A name is one word of letters, digits and \"_\", as in \"the_cellar\".";

}  // namespace labyrinth::ink::syntax
