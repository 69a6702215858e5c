labyrinth_tests(LINKS server)
