labyrinth_tests(LINKS bots test_world)
