labyrinth_tests(LINKS ink_runtime ink_compiler)
