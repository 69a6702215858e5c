pkg_check_modules(painting REQUIRED IMPORTED_TARGET cairo pangocairo librsvg-2.0 libdeflate)
labyrinth_library(USES base LINKS PkgConfig::painting)

pkg_check_modules(cairo REQUIRED IMPORTED_TARGET GLOBAL cairo)
target_link_libraries(pictures_paint PUBLIC PkgConfig::cairo)
