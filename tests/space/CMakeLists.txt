labyrinth_tests(LINKS space)
