pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
labyrinth_library(USES engine game store LINKS PkgConfig::sodium)
