labyrinth_library(USES base cards LINKS Threads::Threads)
