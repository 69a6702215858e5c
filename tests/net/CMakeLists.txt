labyrinth_tests(LINKS net)
