#include "bots/residents.hpp"

#include "game/accounts/bots.hpp"

namespace labyrinth {
namespace {

/// A newcomer has the first minutes to themselves.
constexpr Duration bots_follow_after = std::chrono::minutes(2);
constexpr Duration bots_linger_for = std::chrono::minutes(10);

}  // namespace

Residents::Residents(Engine& engine)
    : engine_(engine), dice_(random_digest()), commands_seen_(engine.counts().commands) {
  for (int number = 0; number < engine.setting().catalogue->rules<BotRules>().bots; ++number)
    lodgers_.push_back({Resident(number, dice_.next())});
}

void Residents::tick() {
  const Time now = engine_.now();
  const bool was_empty = now >= people_until_;
  const uint64_t commands = engine_.counts().commands;
  if (std::exchange(commands_seen_, commands) != commands) people_until_ = now + bots_linger_for;
  if (now >= people_until_) return;
  for (auto& lodger : lodgers_) {
    if (was_empty) {
      lodger.due = now + bots_follow_after + std::chrono::seconds(dice_.below(60));
      lodger.mind.wake();
    }
    if (lodger.busy || now < lodger.due) continue;
    lodger.busy = true;
    lodger.due = now + std::chrono::seconds(dice_.between(8, 30));
    lodger.agent ? play(lodger) : move_in(lodger);
  }
}

void Residents::move_in(Lodger& lodger) {
  engine_.run(
      [&lodger](Transaction& tx) {
        const auto agent = lodger.mind.move_in(tx);
        lodger.agent = agent.value_or(AgentId());
        return agent ? Reply{} : refuse(agent.error());
      },
      [&lodger](const Reply& reply) {
        if (!reply.ok) lodger.agent = {};
        lodger.busy = false;
      });
}

void Residents::play(Lodger& lodger) {
  Command command = lodger.mind.decide();
  command.agent = lodger.agent;
  engine_.submit(std::move(command), [this, &lodger](const Reply& reply) {
    ++commands_seen_;
    lodger.mind.hear(reply);
    lodger.busy = false;
  });
}

}  // namespace labyrinth
