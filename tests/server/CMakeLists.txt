labyrinth_tests(LINKS server)
target_sources(test_server PRIVATE ${PROJECT_SOURCE_DIR}/bench/load/loopback.cpp)
target_include_directories(test_server PRIVATE ${PROJECT_SOURCE_DIR}/bench)
