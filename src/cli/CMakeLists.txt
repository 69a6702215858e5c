find_package(CLI11 REQUIRED)
labyrinth_library(USES host server discord terminal ink/tools)

add_executable(labyrinth main.cpp)
target_link_libraries(labyrinth PRIVATE cli CLI11::CLI11)
target_compile_definitions(labyrinth PRIVATE LABYRINTH_VERSION="${PROJECT_VERSION}")
# It runs once, on a few words, and optimising CLI11 doubles the time that it takes to build.
target_compile_options(labyrinth PRIVATE -O0)
install(TARGETS labyrinth DESTINATION bin)
