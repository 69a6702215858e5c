#pragma once

#include "engine/rulebook.hpp"

namespace labyrinth::care {

void add_care(Rulebook& rulebook);

}  // namespace labyrinth::care
