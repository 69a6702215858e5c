labyrinth_library(USES game/workshop raster)
