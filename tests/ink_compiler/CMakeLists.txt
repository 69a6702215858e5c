labyrinth_tests(LINKS ink_compiler)
