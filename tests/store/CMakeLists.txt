find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)
labyrinth_tests(LINKS store engine SQLiteCpp)
