labyrinth_tests(LINKS host)
