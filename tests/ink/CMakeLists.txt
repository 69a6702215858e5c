labyrinth_tests(LINKS ink_tools)
