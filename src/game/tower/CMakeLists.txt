labyrinth_library(USES game/combat game/floors game/towns)
