pkg_check_modules(raster_codecs REQUIRED IMPORTED_TARGET libpng libjpeg libsodium)
labyrinth_library(USES base LINKS PkgConfig::raster_codecs)
