labyrinth_library(USES base)
