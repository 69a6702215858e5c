#pragma once

#include "terminal/client/front.hpp"
#include "terminal/screen/stage.hpp"

/// Boxes that stand before the stage's backdrop until they are answered or dismissed.
namespace labyrinth::terminal {

/// An item is picked by its key (1 to 9, then letters), by a click, or by the arrows and Enter.
std::optional<size_t> choose_from(Stage& stage, const Menu& menu);

std::optional<std::string> answer(Stage& stage, const Question& question);

/// `lines` is given the width to fill.
void read_page(Stage& stage, std::string_view title, const std::function<Lines(int)>& lines,
               bool from_the_end = false);

/// How many lines down a key scrolls.
int scrolling_of(std::string_view key, int page);

}  // namespace labyrinth::terminal
