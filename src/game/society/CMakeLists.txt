labyrinth_library(USES game/economy game/tower game/towns)
