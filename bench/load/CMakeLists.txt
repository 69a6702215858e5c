add_executable(bench_load main.cpp loopback.cpp player.cpp tally.cpp)
target_link_libraries(bench_load PRIVATE net)
