find_package(CLI11 REQUIRED)
labyrinth_library(USES host server discord terminal ink/tools)

add_executable(labyrinth main.cpp)
target_link_libraries(labyrinth PRIVATE cli CLI11::CLI11)
target_compile_definitions(labyrinth PRIVATE LABYRINTH_VERSION="${PROJECT_VERSION}")
# Optimising CLI11 is slow, but this file's copies of std::string's members serve the whole program.
target_compile_options(labyrinth PRIVATE $<$<CONFIG:Release>:-O1>)
# Views and replies are many small allocations. Sanitizers need the system's allocator.
find_library(MIMALLOC mimalloc REQUIRED)
target_link_libraries(labyrinth PRIVATE "$<$<CONFIG:Release>:-Wl,--push-state,--no-as-needed,${MIMALLOC},--pop-state>")
target_compile_definitions(labyrinth PRIVATE $<$<CONFIG:Release>:LABYRINTH_MIMALLOC>)
install(TARGETS labyrinth DESTINATION bin)
