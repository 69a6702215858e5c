labyrinth_tests(LINKS pictures test_world)
