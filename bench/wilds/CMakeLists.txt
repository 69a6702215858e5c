add_executable(bench_wilds main.cpp)
target_link_libraries(bench_wilds PRIVATE server)
