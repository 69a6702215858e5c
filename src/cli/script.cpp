#include "cli/script.hpp"

#include <ostream>

#include "base/json.hpp"
#include "base/text.hpp"
#include "cli/report.hpp"
#include "cli/script_line.hpp"
#include "engine/engine.hpp"
#include "game/accounts/accounts.hpp"
#include "host/local_account.hpp"

namespace labyrinth {
namespace {

constexpr std::string_view moderator_name = "host";

struct Waited {
  Time clock;
};
LABYRINTH_FIELDS(Waited, clock)

void fire_timers_until(Engine& engine, Time time) {
  while (!engine.advance_to(time)) engine.flush();
  engine.flush();
}

Result<Reply> play_wait(Engine& engine, Duration duration) {
  const auto failures = engine.counts().failed_commits;
  fire_timers_until(engine, engine.now() + duration);
  engine.save_clock();
  engine.flush();
  if (engine.counts().failed_commits != failures) {
    return fail("store_failed", "Time passed, but the world could not be saved.");
  }
  return Reply{}.say("Time passes.").with(Waited{engine.now()});
}

Result<AgentId> account_for(Engine& engine, const std::string& name) {
  AgentId id;
  const Reply reply = engine.run_now([&](Transaction& tx) -> Reply {
    const auto found = local_account(tx, name);
    if (!found) return refuse(found.error());
    id = (*found)->id;
    return {};
  });
  if (!reply.ok) return std::unexpected(*reply.error);
  return id;
}

Result<Reply> play_command(Engine& engine, ScriptCommand line) {
  const auto agent = account_for(engine, line.name);
  if (!agent) return std::unexpected(agent.error());
  line.command.agent = *agent;
  if (fold(line.name) == moderator_name) line.command.vouched = Permission::moderator;
  Reply reply = engine.submit_now(std::move(line.command));
  // On a server, what a command leaves due at once happens before the player's next.
  fire_timers_until(engine, engine.now());
  return reply;
}

Result<Reply> play_line(Engine& engine, Result<ScriptLine> line) {
  if (!line) return std::unexpected(line.error());
  if (const auto* wait = std::get_if<ScriptWait>(&*line)) return play_wait(engine, wait->duration);
  return play_command(engine, std::get<ScriptCommand>(std::move(*line)));
}

}  // namespace

int play_script(Engine& engine, std::istream& in, const std::string& name, std::ostream& out,
                std::ostream& err) {
  int status = exit_fine;
  int number = 0;
  const auto complain = [&](std::string_view message) {
    err << to_string(Diagnostic{.file = name, .line = number, .message = std::string(message)})
        << '\n';
    status = exit_bad_input;
  };
  engine.on_trouble = complain;
  while (const auto text = read_script_line(in)) {
    ++number;
    auto line = parse_script_line(*text);
    if (line && std::holds_alternative<std::monostate>(*line)) continue;

    const auto reply = play_line(engine, std::move(line));
    if (!reply) complain(reply.error().message);
    out << to_json(reply ? *reply : refuse(reply.error())) << '\n' << std::flush;
    if (!out) {
      complain("stopped, as its reply could not be written");
      break;
    }
  }
  engine.on_trouble = nullptr;
  return status;
}

}  // namespace labyrinth
