labyrinth_library(USES game/combat game/doors game/props game/towns)
