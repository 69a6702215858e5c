pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)
labyrinth_tests(LINKS cards PkgConfig::zip)
