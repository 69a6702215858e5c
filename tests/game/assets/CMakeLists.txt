pkg_check_modules(test_jpeg REQUIRED IMPORTED_TARGET libjpeg)
labyrinth_rule_tests(LINKS pictures PkgConfig::test_jpeg)
