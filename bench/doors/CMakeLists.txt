add_executable(bench_doors main.cpp)
target_link_libraries(bench_doors PRIVATE game)
