labyrinth_library(USES game/wilds game/society)
