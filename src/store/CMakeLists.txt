find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
labyrinth_library(USES base LINKS SQLiteCpp PkgConfig::zstd)
