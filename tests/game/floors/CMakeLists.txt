labyrinth_tests(LINKS test_world)
# The long run solves ten thousand floors.
target_compile_options(test_game_floors PRIVATE $<$<CONFIG:Release>:-O2>)
