labyrinth_library(USES engine space)
