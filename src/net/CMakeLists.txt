find_package(OpenSSL REQUIRED)
pkg_check_modules(nats REQUIRED IMPORTED_TARGET libnats)
labyrinth_library(USES base LINKS OpenSSL::SSL PkgConfig::nats Threads::Threads)
# Apart, the files that include Beast compile side by side and rebuild alone.
set_target_properties(net PROPERTIES UNITY_BUILD OFF)
target_compile_definitions(net PRIVATE BOOST_ASIO_NO_DEPRECATED BOOST_ASIO_DISABLE_CO_AWAIT)
