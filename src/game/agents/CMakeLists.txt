labyrinth_library(USES game/accounts game/places)
