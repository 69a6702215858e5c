labyrinth_rule_tests()
