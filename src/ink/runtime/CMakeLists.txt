labyrinth_library(USES base LINKS Boost::json)
