labyrinth_library(USES game/props ink/runtime ink/compiler)
