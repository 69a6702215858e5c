labyrinth_library(USES terminal/client)
