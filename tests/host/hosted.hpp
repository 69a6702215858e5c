#pragma once

#include <gmock/gmock.h>

#include "base/text.hpp"
#include "engine/audit.hpp"
#include "game/accounts/accounts.hpp"
#include "host/world.hpp"

namespace labyrinth {

/// A world as a host opens it, played by name. It is audited when it ends.
class Hosted {
 public:
  explicit Hosted(const WorldOptions& options) {
    Diagnostics diagnostics;
    auto opened = World::open(options, diagnostics);
    if (!opened) throw std::runtime_error(to_string(diagnostics) + opened.error().message);
    world_ = std::move(*opened);
    world_->engine().on_trouble = [this](std::string_view trouble) {
      ADD_FAILURE() << trouble << ", after: " << last_line_;
    };
  }
  Hosted(const Hosted&) = delete;
  ~Hosted() {
    EXPECT_THAT(audit_world(world_->engine().setting(), world_->store()).findings,
                testing::IsEmpty());
  }

  /// An account is made at its first command, and `host` is a moderator.
  Reply send(std::string_view name, const std::string& line, const Provenance& from = {}) {
    last_line_ = line;
    Command command{.line = line,
                    .request_id = std::to_string(random_digest()[0] + (++sent_ << 8U))};
    if (name == "host") command.vouched = Permission::moderator;
    world_->engine().run_now([&](Transaction& tx) {
      const Account* account = account_named(tx, name);
      command.agent = (account ? account : open_account(tx, name, from).value())->id;
      return Reply{};
    });
    const AgentId agent = command.agent;
    Reply reply = world_->engine().submit_now(std::move(command));
    world_->engine().view(agent, ViewScope::whole, [](const std::optional<View>&) {});
    wait(Duration(1));
    return reply;
  }

  /// The reply's paragraphs as lines, after any error's message.
  std::string text(std::string_view name, const std::string& line) {
    const Reply reply = send(name, line);
    return reply.error.value_or(Error{}).message + join(reply.text, "\n");
  }

  void wait(Duration duration) {
    Engine& engine = world_->engine();
    for (const Time until = engine.now() + duration; !engine.advance_to(until);) engine.flush();
    engine.flush();
  }

  World& world() { return *world_; }

 private:
  std::unique_ptr<World> world_;
  std::string last_line_;
  size_t sent_ = 0;
};

}  // namespace labyrinth
