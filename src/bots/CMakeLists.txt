labyrinth_library(USES host)
