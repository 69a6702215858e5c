add_library(test_world STATIC support/test_world.cpp)
target_include_directories(test_world PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(test_world PUBLIC game GTest::gmock)
target_compile_options(test_world PRIVATE -O0)
target_compile_definitions(test_world PRIVATE LABYRINTH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

labyrinth_rule_tests()
labyrinth_subfolders()
