add_executable(bench_terminal main.cpp)
target_link_libraries(bench_terminal PRIVATE fmt::fmt)
add_dependencies(bench_terminal labyrinth)
