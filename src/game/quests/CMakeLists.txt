labyrinth_library(USES game/journal)
