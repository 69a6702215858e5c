labyrinth_tests(LINKS discord)
