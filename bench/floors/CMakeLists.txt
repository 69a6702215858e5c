add_executable(bench_floors main.cpp)
target_link_libraries(bench_floors PRIVATE game)
target_compile_definitions(bench_floors PRIVATE LABYRINTH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
