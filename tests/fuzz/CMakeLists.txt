# Each .cpp here is one libFuzzer target, linked with the folders of src/ that it includes.
# scripts/fuzz builds and runs them; other builds only list them, for clang-tidy.
option(LABYRINTH_FUZZ "Link the fuzz targets (needs Clang)" OFF)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source ${sources})
  get_filename_component(name ${source} NAME_WE)
  file(STRINGS ${source} libraries REGEX "^#include \"[a-z/]+/[a-z_]+\\.hpp\"")
  list(FILTER libraries EXCLUDE REGEX "\"fuzz/")
  list(TRANSFORM libraries REPLACE "^#include \"(.+)/[^/]+$" "\\1")
  list(TRANSFORM libraries REPLACE "/" "_")

  add_executable(fuzz_${name} EXCLUDE_FROM_ALL ${source})
  target_include_directories(fuzz_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(fuzz_${name} PRIVATE ${libraries})
  target_compile_definitions(fuzz_${name} PRIVATE LABYRINTH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  if(LABYRINTH_FUZZ)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  endif()
endforeach()
