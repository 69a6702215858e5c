pkg_check_modules(toml REQUIRED IMPORTED_TARGET tomlplusplus)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)
labyrinth_library(USES base ink/runtime ink/compiler
                  LINKS PkgConfig::toml PkgConfig::utf8proc PkgConfig::zip)
