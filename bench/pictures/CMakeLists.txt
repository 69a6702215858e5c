add_executable(bench_pictures main.cpp)
target_link_libraries(bench_pictures PRIVATE pictures)
