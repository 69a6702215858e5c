labyrinth_tests(LINKS engine)
