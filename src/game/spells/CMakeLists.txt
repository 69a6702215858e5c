labyrinth_library(USES game/combat game/economy)
