labyrinth_rule_tests(LINKS ink_tools)
