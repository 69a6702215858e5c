labyrinth_library(USES terminal/plain terminal/screen)
