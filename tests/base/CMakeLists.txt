labyrinth_tests(LINKS base)
