#pragma once

#include <string>

namespace labyrinth::terminal {

/// Notes the terminal's present modes. If the process crashes before `cancel_rescue`, they are
/// restored, `codes` is written, and the crash then takes its course.
void prepare_rescue(const std::string& codes);
void cancel_rescue();

}  // namespace labyrinth::terminal
