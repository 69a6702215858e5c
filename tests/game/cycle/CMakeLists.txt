labyrinth_rule_tests(LINKS bots)
