labyrinth_library(USES host pictures/paint LINKS Threads::Threads)
