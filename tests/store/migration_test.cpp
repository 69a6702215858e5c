#include <SQLiteCpp/Database.h>

#include "store/support.hpp"

namespace labyrinth {
namespace {

void count_a_step(SQLite::Database& database) {
  database.exec("UPDATE clock SET milliseconds = milliseconds + 1");
}

void multiply_by_ten(SQLite::Database& database) {
  database.exec("UPDATE clock SET milliseconds = milliseconds * 10");
}

void fail_halfway(SQLite::Database& database) {
  database.exec("DELETE FROM records; SELECT * FROM nowhere");
}

/// The steps of some later release.
std::vector<Migration> released_and(std::initializer_list<Migration> later) {
  std::vector steps(world_migrations().begin(), world_migrations().end());
  steps.insert(steps.end(), later);
  return steps;
}

class MigrationTest : public testing::Test {
 protected:
  MigrationTest() { create_file(path, putting("oar", "kept")); }

  Scratch scratch;
  std::string path = scratch / "test.world";
};

TEST_F(MigrationTest, AppliesEachStepOnceAndInOrder) {
  const auto steps = released_and({count_a_step, multiply_by_ten});
  EXPECT_EQ(open_file(path, steps).value()->clock(), Time(10));
  EXPECT_EQ(open_file(path, steps).value()->clock(), Time(10));
  EXPECT_THAT(error_of(open_file(path)), HasSubstr("newer release"));
}

TEST_F(MigrationTest, AFailedStepLeavesTheFormatBeforeIt) {
  EXPECT_THAT(
      error_of(open_file(path, released_and({count_a_step, fail_halfway}))),
      HasSubstr(fmt::format("the step to format {} failed", world_migrations().size() + 2)));
  const auto store = open_file(path, released_and({count_a_step})).value();
  EXPECT_EQ(store->clock(), Time(1));
  EXPECT_EQ(bytes_of(*store, "oar"), "kept");
}

TEST_F(MigrationTest, ASnapshotMigratesOnlyItsOwnCopy) {
  const auto before = scratch.contents();
  EXPECT_EQ(SqliteStore::snapshot(path, released_and({count_a_step})).value()->clock(), Time(1));
  EXPECT_EQ(scratch.contents(), before);
}

TEST_F(MigrationTest, ReadsFormatOneAsItWasReleased) {
  const auto old = scratch / "old.world";
  SQLite::Database(old, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE).exec(R"(
    PRAGMA application_id = 1281450617;
    PRAGMA user_version = 1;
    CREATE TABLE records (kind TEXT, key BLOB, version INTEGER, bytes BLOB, PRIMARY KEY (kind, key));
    CREATE TABLE entries (name TEXT, part BLOB, entry BLOB, PRIMARY KEY (name, part, entry));
    CREATE TABLE clock (milliseconds INTEGER);
    INSERT INTO records VALUES ('prop', x'61', 3, x'00a0'), ('prop', x'62', 3, x'0128b52ffd2001090000a0');
    INSERT INTO entries VALUES ('at', x'', x'1f61');
    INSERT INTO clock VALUES (42);
  )");
  const auto store = open_file(old).value();
  EXPECT_EQ(bytes_of(*store, "a"), "\xA0");
  EXPECT_EQ(bytes_of(*store, "b"), "\xA0");
  EXPECT_THAT(store->scan("at", "", "", 5), ElementsAre("\037a"));
  EXPECT_EQ(store->clock(), Time(42));
}

}  // namespace
}  // namespace labyrinth
