labyrinth_tests(LINKS cli)
