labyrinth_tests(LINKS terminal)
