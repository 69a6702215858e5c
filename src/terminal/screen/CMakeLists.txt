pkg_check_modules(ncurses REQUIRED IMPORTED_TARGET ncursesw)
labyrinth_library(USES terminal/paint LINKS PkgConfig::ncurses)
# The macros of ncurses take common words, such as `lines` and `move`.
set_source_files_properties(console.cpp console_input.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
