#include <SQLiteCpp/Database.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <csignal>

#include "store/packing.hpp"
#include "store/support.hpp"

namespace labyrinth {
namespace {

namespace fs = std::filesystem;

class WorldFileTest : public testing::Test {
 protected:
  void run_sql(const std::string& sql) const {
    SQLite::Database(path, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE).exec(sql);
  }

  void expect_refused_untouched(const std::string& reason) const {
    const auto before = scratch.contents();
    EXPECT_THAT(error_of(open_file(path)), HasSubstr(reason));
    EXPECT_THAT(error_of(SqliteStore::snapshot(path)), HasSubstr(reason));
    EXPECT_THAT(error_of(SqliteStore::back_up(path, scratch / "copy")), HasSubstr(reason));
    EXPECT_EQ(scratch.contents(), before);
  }

  /// Runs `work` in another process, which is killed with its world still open.
  void crash_after(const std::function<void(Store&)>& work) const {
    EXPECT_EXIT(
        {
          const auto store = create_file(path);
          work(*store);
          std::raise(SIGKILL);
        },
        testing::KilledBySignal(SIGKILL), "");
  }

  Scratch scratch;
  std::string path = scratch / "test.world";
};

/// While it lives, no file can grow past `bytes`, as on a full disk.
class FileSizeLimit {
 public:
  explicit FileSizeLimit(rlim_t bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
    ::getrlimit(RLIMIT_FSIZE, &before_);
    const rlimit limit{bytes, before_.rlim_max};
    ::setrlimit(RLIMIT_FSIZE, &limit);
  }
  ~FileSizeLimit() {
    ::setrlimit(RLIMIT_FSIZE, &before_);
    std::signal(SIGXFSZ, handler_);
  }

 private:
  void (*handler_)(int);
  rlimit before_{};
};

TEST_F(WorldFileTest, IsOnePrivateFileOnceClosed) {
  constexpr auto owner_only = fs::perms::owner_read | fs::perms::owner_write;
  {
    const auto store = create_file(path, putting("oar", "first"));
    ASSERT_TRUE(commits(*store, {.clock = Time(7)}));
    EXPECT_EQ(fs::status(path + "-wal").permissions(), owner_only);
  }
  EXPECT_EQ(scratch.contents().size(), 1U);
  EXPECT_EQ(fs::status(path).permissions(), owner_only);
  const auto again = open_file(path).value();
  EXPECT_EQ(bytes_of(*again, "oar"), "first");
  EXPECT_EQ(again->clock(), Time(7));
}

TEST_F(WorldFileTest, RefusesText) {
  scratch.write("test.world", std::string(500, 'x'));
  expect_refused_untouched("not a Labyrinth world: it is some other kind of file");
}

TEST_F(WorldFileTest, RefusesAnEmptyFile) {
  scratch.write("test.world", "");
  expect_refused_untouched("it is empty");
}

TEST_F(WorldFileTest, RefusesAFolder) {
  fs::create_directory(path);
  expect_refused_untouched("it is a folder");
}

TEST_F(WorldFileTest, RefusesAPipe) {
  ASSERT_EQ(::mkfifo(path.c_str(), 0600), 0);
  expect_refused_untouched("it is not an ordinary file");
}

TEST_F(WorldFileTest, RefusesAnotherDatabase) {
  run_sql("PRAGMA journal_mode = WAL; CREATE TABLE recipes (name)");
  expect_refused_untouched("another program's SQLite database");
}

TEST_F(WorldFileTest, RefusesANewerWorld) {
  create_file(path);
  run_sql("PRAGMA user_version = 999");
  expect_refused_untouched("newer release");
}

TEST_F(WorldFileTest, RefusesANewerWorldWhoseFormatIsStillInItsLog) {
  crash_after([&](Store&) { run_sql("PRAGMA user_version = 999"); });
  ASSERT_EQ(WorldFile::inspect(path)->format(), world_migrations().size());
  const auto before = scratch.read("test.world") + scratch.read("test.world-wal");
  EXPECT_THAT(error_of(open_file(path)), HasSubstr("newer release"));
  EXPECT_TRUE(scratch.read("test.world") + scratch.read("test.world-wal") == before);
}

TEST_F(WorldFileTest, HasOneWriterByAnyName) {
  auto first = create_file(path);
  fs::create_symlink(path, scratch / "soft");
  fs::create_hard_link(path, scratch / "hard");
  for (const auto& name : {path, scratch / "soft", scratch / "hard"}) {
    EXPECT_THAT(error_of(open_file(name)), HasSubstr("already in use"));
  }
  first.reset();
  EXPECT_TRUE(open_file(scratch / "soft"));
}

TEST_F(WorldFileTest, SurvivesBeingKilled) {
  crash_after([](Store& store) { store.commit(putting("oar", "kept")); });
  const auto log = scratch.read("test.world-wal");
  EXPECT_EQ(bytes_of(**SqliteStore::snapshot(path), "oar"), "kept");
  EXPECT_TRUE(scratch.read("test.world-wal") == log);
  EXPECT_EQ(bytes_of(*open_file(path).value(), "oar"), "kept");
}

TEST_F(WorldFileTest, NeverTakesOverAnEarlierWorldsLog) {
  crash_after([](Store& store) { store.commit(putting("oar", "old")); });
  fs::remove(path);
  EXPECT_THAT(error_of(SqliteStore::create(path, {})), HasSubstr("-wal: holds the last changes"));
  EXPECT_FALSE(fs::exists(path));
}

TEST_F(WorldFileTest, AFailedCreationLeavesNothing) {
  {
    const FileSizeLimit limit(100'000);
    EXPECT_FALSE(SqliteStore::create(path, putting("oar", noise(200'000))));
  }
  EXPECT_THAT(error_of(SqliteStore::create(scratch / "no/such.world", {})), HasSubstr("No such"));
  EXPECT_THAT(scratch.contents(), IsEmpty());
}

TEST_F(WorldFileTest, NeverReplacesAFileThatAppearsMeanwhile) {
  EXPECT_FALSE(create_whole(path, [&](const auto&) { scratch.write("test.world", "theirs"); }));
  EXPECT_EQ(scratch.read("test.world"), "theirs");
  EXPECT_EQ(scratch.contents().size(), 1U);
}

TEST_F(WorldFileTest, ACommitOnAFullDiskChangesNothingAndLaterOnesWork) {
  const auto store = create_file(path, putting("oar", "before"));
  const Batch batch{.clock = Time(9),
                    .writes = {{"prop", "oar", "after"}, {"prop", "boat", noise(200'000)}},
                    .listed = {{"at", "", "oar"}}};
  {
    const FileSizeLimit limit(100'000);
    EXPECT_THAT(store->commit(batch).cause, HasSubstr("disk"));
  }
  EXPECT_EQ(bytes_of(*store, "oar"), "before");
  EXPECT_EQ(store->count_entries(), 0U);
  EXPECT_EQ(store->clock(), Time(0));
  ASSERT_TRUE(commits(*store, batch));
  EXPECT_EQ(bytes_of(*store, "oar"), "after");
}

TEST_F(WorldFileTest, ACommitThatFailsHalfwayIsRolledBack) {
  const auto store = create_file(path, putting("oar", "before"));
  run_sql("CREATE TRIGGER fault BEFORE INSERT ON entries BEGIN SELECT RAISE(FAIL, 'no'); END");
  Batch batch = putting("oar", "after");
  batch.listed = {{"at", "", "oar"}};
  EXPECT_FALSE(commits(*store, batch));
  ASSERT_TRUE(commits(*store, putting("tea", "hot")));
  EXPECT_EQ(bytes_of(*store, "oar"), "before");
}

TEST_F(WorldFileTest, WhatIsErasedIsGoneFromTheFile) {
  ASSERT_TRUE(commits(*create_file(path, putting("note", "my home address")),
                      {.writes = {{"prop", "note", {}}}}));
  EXPECT_FALSE(scratch.read("test.world").contains("my home address"));
}

TEST_F(WorldFileTest, ASnapshotStandsStillBesideAWriter) {
  const auto store = create_file(path);
  ASSERT_TRUE(commits(*store, putting("oar", "then")));
  const auto snapshot = SqliteStore::snapshot(path).value();
  ASSERT_TRUE(commits(*store, putting("oar", "now")));
  EXPECT_EQ(bytes_of(*snapshot, "oar"), "then");
  EXPECT_THAT(snapshot->damage(), IsEmpty());
  EXPECT_FALSE(commits(*snapshot, putting("oar", "never")));
}

TEST_F(WorldFileTest, ASnapshotLeavesNoTrace) {
  create_file(path, putting("oar", "x"));
  const auto before = scratch.contents();
  EXPECT_EQ(bytes_of(**SqliteStore::snapshot(path), "oar"), "x");
  EXPECT_EQ(scratch.contents(), before);
}

TEST_F(WorldFileTest, BacksUpALiveWorldAndNeverOverwrites) {
  const auto store = create_file(path);
  const auto copy = scratch / "copy.world";
  ASSERT_TRUE(commits(*store, putting("oar", "then")));
  ASSERT_EQ(error_of(SqliteStore::back_up(path, copy)), "(no error)");
  ASSERT_TRUE(commits(*store, putting("oar", "now")));
  EXPECT_THAT(error_of(SqliteStore::back_up(path, copy)), HasSubstr("already exists"));
  EXPECT_THAT(error_of(SqliteStore::back_up(path, path)), HasSubstr("already exists"));
  EXPECT_EQ(fs::status(copy).permissions(), fs::perms::owner_read | fs::perms::owner_write);
  EXPECT_EQ(bytes_of(*open_file(copy).value(), "oar"), "then");
}

TEST_F(WorldFileTest, NamesADamagedRecord) {
  const auto store = create_file(path, putting("oar", "x"));
  run_sql("UPDATE records SET bytes = x'01ffff'");
  EXPECT_THAT([&] { store->read("prop", "oar"); },
              testing::ThrowsMessage<StoreFailure>(HasSubstr("prop oar cannot be read")));
}

TEST(PackingTest, CompressesOnlyWhereItPays) {
  EXPECT_EQ(pack_record("small"), std::string("\0small", 6));
  EXPECT_LT(pack_record(std::string(5000, 'x')).size(), 50U);
  EXPECT_EQ(pack_record(noise(5000)).size(), 5001U);
}

TEST(PackingTest, RefusesWhatIsCutShortOrUnknown) {
  const auto packed = pack_record(std::string(5000, 'x'));
  for (size_t size = 0; size < packed.size(); ++size) {
    EXPECT_THROW(unpack_record(packed.substr(0, size)), StoreFailure) << size;
  }
  EXPECT_THROW(unpack_record("\2abc"), StoreFailure);
  EXPECT_THROW(pack_record(std::string(max_record_bytes + 1, 'x')), StoreFailure);
}

}  // namespace
}  // namespace labyrinth
