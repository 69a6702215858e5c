#pragma once

#include "base/dice.hpp"
#include "base/text.hpp"
#include "game/doors/chart.hpp"
#include "game/support/test_world.hpp"
#include "support/long_run.hpp"

namespace labyrinth {

/// A venue whose name is its id, with a layout small enough to be quick.
inline std::string room_json(std::string_view id, int doors, std::string_view more = {}) {
  return fmt::format(R"({{"id": "{0}", "name": "{0}", "doors": {1}, {2}{3}
                          "layout": {{"rows": ["{4}", "....", "..@.", "...."]}}}})",
                     id, doors, more, more.empty() ? "" : ",",
                     std::string("123456789").substr(0, static_cast<size_t>(doors) + 1));
}

inline std::string json_list(const std::vector<std::string>& cards) {
  return fmt::format("[{}]", join(cards, ","));
}

inline Chart chart_of(TestWorld& world, std::string_view name) {
  world.send(name, "me");
  Chart chart;
  world.engine().run_now([&](Transaction& tx) {
    chart = tx.get<Chart>(account_named(tx, name)->id);
    return Reply{};
  });
  return chart;
}

/// Sees only replies: it presses the first button, and in a scene any of the choices.
class OneButtonPlayer {
 public:
  OneButtonPlayer(TestWorld& world, std::string name, std::string_view seed)
      : world_(world), name_(std::move(name)), dice_(Dice::seeded(seed)) {
    reply = world_.send(name_, "look");
  }

  void press() {
    auto actions = reply.actions;
    std::erase_if(actions, [](const Action& each) { return !each.line.starts_with("choose "); });
    const Action pressed = actions.empty() ? reply.actions.at(0) : dice_.pick(actions);
    reply = world_.press(name_, pressed);
    log.push_back(fmt::format("{} [{}] -> {}", pressed.label, pressed.line,
                              reply.error ? reply.error->code : reply.title.value_or("")));
    // A person takes a moment to read, and gets their breath back meanwhile.
    if (pauses && log.size() % 6 == 0) world_.wait(std::chrono::minutes(1));
  }

  std::string last_presses(size_t count = 30) const {
    return join(std::span(log).last(std::min(count, log.size())), "\n");
  }

  Reply reply;
  std::vector<std::string> log;
  bool pauses = true;  ///< False if the test passes the time itself.

 private:
  TestWorld& world_;
  std::string name_;
  Dice dice_;
};

}  // namespace labyrinth
