#pragma once

#include "game/journal/sharing.hpp"

namespace labyrinth {

/// From a `picture` to its PNG.
using JournalPictures = std::map<std::string, std::string>;

std::string portrait_of(const WholeJournal& journal);

/// One HTML document that needs nothing else and runs nothing. A missing picture is left out.
std::string journal_html(const WholeJournal& journal, const JournalPictures& pictures);

}  // namespace labyrinth
