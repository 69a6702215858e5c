#include "server/live_world.hpp"

#include "base/text.hpp"
#include "engine/sweeping.hpp"
#include "game/accounts/accounts.hpp"

namespace labyrinth {
namespace {

constexpr Duration clock_period = std::chrono::milliseconds(100);

/// A crash sets the world's clock back by no more than this.
constexpr Duration clock_saving_period = std::chrono::seconds(5);

constexpr Duration sweep_period = std::chrono::minutes(1);

}  // namespace

LiveWorld::LiveWorld(net::EventLoop& loop, Engine& engine, Store& store)
    : loop_(loop),
      engine_(engine),
      store_(store),
      clock_zero_(steady_now() - engine.now()),
      ticker_(loop.every(clock_period, [this] { tick(); })),
      clock_saver_(loop.every(clock_saving_period, [this] { engine_.save_clock(); })),
      sweeper_(loop.every(sweep_period, [this] { sweep(); })) {
  committer_.emplace(engine, store,
                     [&loop](std::function<void()> step) { loop.post(std::move(step)); });
  committer_->on_committed = [this](auto took) { commit_times_.add(took); };
}

void LiveWorld::submit(Command command, Engine::Done done) {
  advance_clock();
  engine_.submit(std::move(command),
                 [this, began = steady_now(), done = std::move(done)](Reply reply) {
                   latencies_.add(steady_now() - began);
                   done(std::move(reply));
                 });
}

void LiveWorld::run(Engine::Task task, Engine::Done done) {
  advance_clock();
  engine_.run(std::move(task), std::move(done));
}

void LiveWorld::identify(std::string token, std::function<void(Result<Caller>)> done) {
  ask<Caller>(
      [token = std::move(token)](Transaction& tx) -> Result<Caller> {
        const Account* account = account_of_session(tx, token);
        if (!account) return fail("unauthorized", "That token is not known here. Sign in again.");
        return Caller{account->id, account->name, account->password_hash, account->moderator};
      },
      std::move(done));
}

void LiveWorld::lead(bool leading) {
  leading_ = leading;
  engine_.fire_timers(leading);
}

void LiveWorld::keep_up_with(Time clock) {
  clock_zero_ = std::min<Instant>(clock_zero_, steady_now() - clock);
}

void LiveWorld::keep_up_with_store() {
  try {
    keep_up_with(store_.clock());
  } catch (const StoreFailure& failure) {
    if (engine_.on_trouble) engine_.on_trouble(failure.what());
  }
}

void LiveWorld::sweep() {
  if (!leading_) return;
  ask<bool>([](Transaction& tx) { return tx.emit(Sweeping{}).unfinished; },
            [this](const Result<bool>& unfinished) {
              if (unfinished.value_or(false))
                sweeping_on_ = loop_.after(clock_period, [this] { sweep(); });
            });
}

void LiveWorld::finish() {
  sweeper_.cancel();
  sweeping_on_.cancel();
  ticker_.cancel();
  catching_up_.cancel();
  clock_saver_.cancel();
  advance_clock();
  engine_.save_clock();
  committer_.reset();
}

bool LiveWorld::is_healthy() const {
  return engine_.counts().failed_commits == failed_commits_ && steady_now() >= unhealthy_until_;
}

bool LiveWorld::advance_clock() {
  return engine_.advance_to(std::chrono::floor<Duration>(steady_now() - clock_zero_));
}

void LiveWorld::tick() {
  if (!advance_clock()) catching_up_ = loop_.after(Duration(1), [this] { tick(); });

  // Saving the clock probes the store, so one that stays broken fails again within this time.
  const uint64_t failed = engine_.counts().failed_commits;
  if (std::exchange(failed_commits_, failed) != failed) {
    unhealthy_until_ = steady_now() + 2 * clock_saving_period;
  }
}

void LiveWorld::write_metrics(MetricsText& out) const {
  const EngineCounts& counts = engine_.counts();
  out.counter("commands_total", "Commands run.", counts.commands);
  out.counter("refusals_total", "Commands refused by the game.", counts.refusals);
  out.counter("commits_total", "Groups of commands made durable.", counts.commits);
  out.counter("conflicts_total", "Groups that had to be run again.", counts.conflicts);
  out.counter("failed_commits_total", "Groups that could not be stored.", counts.failed_commits);
  out.counter("records_written_total", "Records written or erased.", counts.records_written);
  out.counter("record_bytes_written_total", "Their size before compression.", counts.bytes_written);
  out.counter("index_entries_written_total", "Index entries added or removed.",
              counts.entries_written);
  out.gauge("cache_bytes", "An estimate of the cache's size.",
            static_cast<double>(engine_.cached_bytes()));
  out.gauge("leads", "Whether this node fires the timers.", leading_ ? 1 : 0);
  out.gauge("world_clock_seconds", "The world's clock.",
            std::chrono::duration<double>(engine_.now()).count());
  latencies_.write(out, "command_seconds", "From the start of a command until it is durable.");
  commit_times_.write(out, "commit_seconds", "How long the store takes over a group.");
}

std::string bearer_token(const net::Request& request) {
  const std::string_view header = request.header("Authorization");
  const size_t gap = header.find(' ');
  if (gap == std::string_view::npos || fold(header.substr(0, gap)) != "bearer") return {};
  return std::string(trim(header.substr(gap)));
}

}  // namespace labyrinth
