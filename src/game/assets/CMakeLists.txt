labyrinth_library(USES game/care game/workshop raster)
