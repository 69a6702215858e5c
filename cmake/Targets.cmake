# labyrinth_library([USES folder...] [LINKS library...])
# Makes the present folder of src/ a library, named after its path: game/props is `game_props`.
function(labyrinth_library)
  cmake_parse_arguments(ARG "" "" "USES;LINKS" ${ARGN})
  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR}/src ${CMAKE_CURRENT_SOURCE_DIR})
  string(REPLACE "/" "_" name ${folder})
  string(REPLACE "/" "_" uses "${ARG_USES}")
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${name} PUBLIC ${uses} PRIVATE ${ARG_LINKS})
endfunction()

# labyrinth_tests([LINKS library...])
# Makes the present folder of tests/ one program: game is `test_game`.
function(labyrinth_tests)
  cmake_parse_arguments(ARG "" "" "LINKS" ${ARGN})
  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR}/tests ${CMAKE_CURRENT_SOURCE_DIR})
  string(REPLACE "/" "_" name test_${folder})
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name} ${sources})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(${name} PRIVATE ${ARG_LINKS} GTest::gmock_main)
  # Optimising test bodies triples their build time and speeds up nothing that matters.
  target_compile_options(${name} PRIVATE -O0)
  target_compile_definitions(${name} PRIVATE LABYRINTH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  add_test(NAME ${folder} COMMAND ${name} --gtest_brief=1)
  set_tests_properties(${folder} PROPERTIES TIMEOUT 600)
endfunction()

# labyrinth_rule_tests([LINKS library...])
# The same for tests that use TestWorld. All but the suites whose names end in `Odds` run again, with
# each command run twice and nothing kept in memory between them.
function(labyrinth_rule_tests)
  cmake_parse_arguments(ARG "" "" "LINKS" ${ARGN})
  labyrinth_tests(LINKS test_world ${ARG_LINKS})
  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR}/tests ${CMAKE_CURRENT_SOURCE_DIR})
  string(REPLACE "/" "_" name test_${folder})
  add_test(NAME ${folder}-with-retries COMMAND ${name} --gtest_brief=1 --gtest_filter=-*Odds.*)
  set_tests_properties(${folder}-with-retries PROPERTIES ENVIRONMENT LABYRINTH_FORCE_RETRIES=1
                                                         TIMEOUT 600)
endfunction()

# Adds every folder below the present one that has a CMakeLists.txt.
function(labyrinth_subfolders)
  file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
  foreach(list ${lists})
    get_filename_component(folder ${list} DIRECTORY)
    add_subdirectory(${folder})
  endforeach()
endfunction()
