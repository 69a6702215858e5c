add_executable(bench_ink main.cpp runaways.cpp)
target_link_libraries(bench_ink PRIVATE ink_compiler)
target_compile_definitions(bench_ink PRIVATE LABYRINTH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
