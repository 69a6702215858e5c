pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
labyrinth_library(USES terminal/client LINKS PkgConfig::utf8proc)
