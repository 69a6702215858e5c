pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
labyrinth_library(LINKS PkgConfig::utf8proc PkgConfig::sodium Boost::json)
target_link_libraries(base PUBLIC fmt::fmt Boost::headers)
