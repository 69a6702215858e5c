file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(bench_load ${sources})
target_link_libraries(bench_load PRIVATE net store)
# It starts PostgreSQL as the store's tests do.
target_include_directories(bench_load PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(bench_load PRIVATE LABYRINTH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
