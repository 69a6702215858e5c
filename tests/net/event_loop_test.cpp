#include <csignal>

#include "net/harness.hpp"

namespace labyrinth::net {

TEST(EventLoop, RunsPostsFromAnotherThreadInOrder) {
  EventLoop loop;
  std::string order;
  std::thread poster([&] {
    for (const char letter : {'a', 'b', 'c'}) loop.post([&order, letter] { order += letter; });
    loop.post([&] { loop.stop(); });
  });
  run_until_stopped(loop);
  poster.join();
  EXPECT_EQ(order, "abc");
}

TEST(EventLoop, FiresTimersUnlessCancelled) {
  EventLoop loop;
  std::string fired;
  Timer cancelled;
  loop.after(0ms,
             [&] {
               fired += "once ";
               cancelled = {};
             })
      .detach();
  cancelled = loop.after(1ms, [&] { fired += "cancelled "; });
  int beats = 0;
  Timer repeating = loop.every(2ms, [&] {
    if (++beats < 3) return;
    repeating.cancel();
    loop.after(10ms, [&] { loop.stop(); }).detach();
  });
  std::this_thread::sleep_for(3ms);  // All are now due together.
  run_until_stopped(loop);
  EXPECT_EQ(fired, "once ");
  EXPECT_EQ(beats, 3);
}

TEST(EventLoop, HearsEachSignalAndRunsAgain) {
  EventLoop loop;
  int heard = 0;
  loop.on_interrupt([&] {
    ++heard;
    loop.stop();
  });
  for (const int signal : {SIGINT, SIGTERM}) {
    std::raise(signal);
    run_until_stopped(loop);
  }
  EXPECT_EQ(heard, 2);
}

}  // namespace labyrinth::net
