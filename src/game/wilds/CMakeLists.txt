labyrinth_library(USES game/doors game/props game/towns)
