labyrinth_library(USES game/workshop)
