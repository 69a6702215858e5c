labyrinth_library(USES game/agents)
