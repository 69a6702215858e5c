labyrinth_library(USES engine game store)
