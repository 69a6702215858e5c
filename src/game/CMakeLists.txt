file(GLOB systems RELATIVE ${PROJECT_SOURCE_DIR}/src CONFIGURE_DEPENDS */CMakeLists.txt)
list(TRANSFORM systems REPLACE "/CMakeLists.txt" "")
labyrinth_library(USES ${systems})
