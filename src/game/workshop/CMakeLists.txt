labyrinth_library(USES game/scenes game/combat game/towns game/journal game/chat)
