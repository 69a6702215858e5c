labyrinth_library(USES game/places)
