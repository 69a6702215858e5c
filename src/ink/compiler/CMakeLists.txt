labyrinth_library(USES base ink/runtime LINKS PkgConfig::utf8proc)
