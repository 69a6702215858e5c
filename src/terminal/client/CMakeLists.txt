labyrinth_library(USES host pictures net LINKS Threads::Threads)
