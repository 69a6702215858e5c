labyrinth_tests(LINKS game)

# Every rule again, with each command run twice and nothing kept in memory between them.
add_test(NAME game-with-retries COMMAND test_game --gtest_brief=1 --gtest_filter=-Odds.*)
set_tests_properties(game-with-retries PROPERTIES ENVIRONMENT LABYRINTH_FORCE_RETRIES=1 TIMEOUT 600)
