add_executable(bench_climbs main.cpp)
target_link_libraries(bench_climbs PRIVATE bots)
target_compile_definitions(bench_climbs PRIVATE LABYRINTH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
