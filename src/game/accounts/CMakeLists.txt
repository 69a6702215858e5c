labyrinth_library(USES engine)
