find_package(spdlog REQUIRED)
labyrinth_library(USES server LINKS spdlog::spdlog)
target_compile_definitions(discord PRIVATE LABYRINTH_VERSION="${PROJECT_VERSION}")
