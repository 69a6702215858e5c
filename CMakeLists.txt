cmake_minimum_required(VERSION 3.25)
project(labyrinth VERSION 0.1.0 DESCRIPTION "A persistent multiplayer roguelike" LANGUAGES C CXX)

option(LABYRINTH_TESTS "Build the tests and benchmarks" OFF)
option(LABYRINTH_PAGE "Build the browser page" ON)

include(GNUInstallDirs)
include(cmake/Toolchain.cmake)
include(cmake/Targets.cmake)

if(LABYRINTH_TESTS)
  enable_testing()
  find_package(GTest REQUIRED)
endif()

add_subdirectory(src)
include(cmake/Package.cmake OPTIONAL)

if(LABYRINTH_TESTS)
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
