# The program finds its data in share/labyrinth: beside it in a build, beside its folder once installed.
set(data share/labyrinth)
set(built_data ${CMAKE_BINARY_DIR}/${data})

# Links, so that an edited card needs no build.
file(MAKE_DIRECTORY ${built_data})
foreach(folder art decks distributions)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${built_data}/${folder} SYMBOLIC)
endforeach()

if(LABYRINTH_PAGE)
  find_program(NPM npm REQUIRED)
  # The page ships only the icons that cards name.
  file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS web/* decks/*.json)
  add_custom_command(
    OUTPUT ${built_data}/web/index.html
    COMMAND ${NPM} run --silent build -- --outDir ${built_data}/web --logLevel warn
    DEPENDS ${page_sources} ${PROJECT_SOURCE_DIR}/package-lock.json
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMENT "Building the page"
    VERBATIM)
  add_custom_target(page ALL DEPENDS ${built_data}/web/index.html)
  install(DIRECTORY ${built_data}/web DESTINATION ${data})
endif()

install(DIRECTORY art decks distributions DESTINATION ${data})
install(DIRECTORY docs/ DESTINATION share/doc/labyrinth)
install(FILES packaging/labyrinth.toml packaging/nginx.conf DESTINATION ${data}/hosting)
install(FILES packaging/labyrinth.service DESTINATION lib/systemd/system)
install(FILES packaging/completion.bash DESTINATION share/bash-completion/completions RENAME labyrinth)
install(FILES LICENSE DESTINATION share/doc/labyrinth RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Labyrinth project")
set(CPACK_PACKAGE_DESCRIPTION "One world that a community hosts, plays in a browser, and writes.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "ca-certificates, fonts-vollkorn, passwd")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "nats-server, nginx, postgresql")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${PROJECT_SOURCE_DIR}/packaging/postinst
                                       ${PROJECT_SOURCE_DIR}/packaging/prerm)
include(CPack)
