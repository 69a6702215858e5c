labyrinth_library(USES game/scenes)
