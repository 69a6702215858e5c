labyrinth_library(USES base ink/runtime ink/compiler)
