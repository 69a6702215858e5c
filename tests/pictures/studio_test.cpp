#include <unistd.h>

#include "pictures/saving.hpp"
#include "pictures/support.hpp"

namespace labyrinth {
namespace {

class StudioTest : public testing::Test {
 protected:
  void ask(const std::string& picture) {
    ++asked;
    studio.draw(wren, {picture},
                [this, home = std::this_thread::get_id()](const Result<Picture>& answer) {
                  EXPECT_EQ(std::this_thread::get_id(), home);
                  answers.push_back(answer ? "ok" : answer.error().code);
                });
  }

  void wait_for_answers() {
    world.engine().flush();
    while (answers.size() < asked) {
      std::unique_lock lock(mutex);
      ASSERT_TRUE(
          arrived.wait_for(lock, std::chrono::seconds(30), [&] { return !posted.empty(); }));
      for (const auto& step : std::exchange(posted, {})) step();
    }
  }

  void post(std::function<void()> step) {
    const std::lock_guard lock(mutex);
    posted.push_back(std::move(step));
    arrived.notify_one();
  }

  TestWorld world;
  AgentId wren = id_of(world, "Wren");
  std::mutex mutex;
  std::condition_variable arrived;
  std::vector<std::function<void()>> posted;
  size_t asked = 0;
  std::vector<std::string> answers;
  Studio studio{
      world.engine(), std::bind_front(&StudioTest::post, this), {.painters = 1, .max_waiting = 3}};
};

TEST_F(StudioTest, PaintsASketchOnceAndWritesNothing) {
  const uint64_t commits = world.engine().counts().commits;
  ask("view");
  ask("view");
  wait_for_answers();
  EXPECT_THAT(answers, ElementsAre("ok", "ok"));
  EXPECT_EQ(studio.counts().painted, 1U);
  EXPECT_EQ(studio.counts().reused, 1U);
  EXPECT_EQ(world.engine().counts().commits, commits);

  world.send("Ana", "look");
  ask("view");
  wait_for_answers();
  EXPECT_EQ(studio.counts().painted, 2U);
}

TEST_F(StudioTest, TurnsAwayWhatItHasNoRoomForAndRecovers) {
  for (int time = 0; time < 4; ++time) ask("view");
  wait_for_answers();
  ask("diorama");
  wait_for_answers();
  EXPECT_THAT(answers, ElementsAre("busy", "ok", "ok", "ok", "ok"));
}

TEST_F(StudioTest, RefusesWhatIsNoPicture) {
  for (const char* picture : {"", "portrait/nobody", "\xff"}) ask(picture);
  wait_for_answers();
  EXPECT_THAT(answers, ElementsAre("no_picture", "no_picture", "no_picture"));
}

TEST(Saving, NeverReplacesAPictureNorLeavesItsFolder) {
  const auto home = std::filesystem::temp_directory_path() / fmt::format("pictures-{}", getpid());
  setenv("XDG_DATA_HOME", home.c_str(), 1);
  const auto first = save_picture("one", "../The Cellar").value();
  const auto second = save_picture("two", "../The Cellar").value();
  unsetenv("XDG_DATA_HOME");
  EXPECT_EQ(first, home / "labyrinth/pictures/the-cellar.png");
  EXPECT_EQ(second.filename(), "the-cellar-2.png");
  EXPECT_EQ(read_file(first, 10).value(), "one");
  std::filesystem::remove_all(home);
}

}  // namespace
}  // namespace labyrinth
