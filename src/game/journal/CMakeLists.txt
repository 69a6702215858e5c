labyrinth_library(USES game/cycle)
