set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})

# Headers cost far more to compile than our files do, so each folder is built in a few large units.
set(CMAKE_UNITY_BUILD ON)
# Smaller units rebuild sooner after an edit; one for each folder is quickest from cold.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0 CACHE STRING "Files in a unit, or 0 for a whole folder")

# Designated initialisers leave fields at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)

# The rules run on one thread and share nothing, so they are left as the dev preset builds them.
if(LABYRINTH_CHECK_THREADS)
  add_compile_options($<$<NOT:$<BOOL:$<TARGET_PROPERTY:ONE_THREAD>>>:-fsanitize=thread>)
  add_compile_options($<$<AND:$<CXX_COMPILER_ID:GNU>,$<NOT:$<BOOL:$<TARGET_PROPERTY:ONE_THREAD>>>>:-Wno-tsan>)
  add_link_options(-fsanitize=thread)
endif()

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()
find_program(MOLD mold)
if(MOLD)
  add_link_options(-fuse-ld=mold)
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(Boost 1.81 REQUIRED COMPONENTS json)
