#include "engine/engine.hpp"

#include <algorithm>

#include "engine/cache.hpp"
#include "engine/dispatch.hpp"
#include "engine/timers.hpp"

namespace labyrinth {
namespace {

constexpr int most_attempts = 20;
constexpr int timers_per_slice = 200;
constexpr Duration timer_retry_delay = std::chrono::minutes(10);

Reply not_saved(std::string_view cause) {
  return refuse("store_failed",
                "The world could not be saved ({}), so nothing happened. Try again.", cause);
}

}  // namespace

Engine::Engine(Setting setting, Store& store, const EngineOptions& options)
    : setting_(std::move(setting)),
      store_(store),
      options_(options),
      cache_(std::make_unique<Cache>(store, options.cache_bytes)),
      now_(store.clock()) {}

Engine::~Engine() = default;

void Engine::submit(Command command, Done done) {
  run([command = std::move(command)](Transaction& tx) { return answer_command(tx, command); },
      [this, done = std::move(done)](Reply reply) {
        ++counts_.commands;
        counts_.refusals += !reply.ok;
        if (done) done(std::move(reply));
      });
}

void Engine::run(Task task, Done done) {
  start({std::move(task), std::move(done)});
}

void Engine::view(const AgentId& agent, ViewScope scope,
                  std::function<void(std::optional<View>)> done) {
  const auto seen = std::make_shared<View>();
  run(
      [agent, scope, seen](Transaction& tx) {
        *seen = tx.emit(View{.agent = agent, .scope = scope, .channels = {channel_of(agent)}});
        tx.roll_back();
        return Reply{};
      },
      [seen, done = std::move(done)](const Reply& reply) {
        done(reply.ok ? std::optional(std::move(*seen)) : std::nullopt);
      });
}

void Engine::start(Job job) {
  if (options_.force_retries) {
    attempt(job.task, false);
    cache_->trim(0);
  }
  ++job.attempts;
  job.reply = attempt(job.task, true);
  cache_->trim();
  open_.jobs.push_back(std::move(job));
  if (open_.jobs.size() == 1 && on_work) on_work();
}

Reply Engine::attempt(const Task& task, bool keep) {
  Transaction tx(setting_, *cache_, now_);
  try {
    Reply reply = task(tx);
    tx.set_command(nullptr);
    if (!reply.ok) tx.roll_back();
    tx.pay_tolls();
    if (keep) tx.commit(open_.news);
    return reply;
  } catch (const StoreFailure& failure) {
    report(failure.what());
    return refuse("store_failed",
                  "The world could not be read, so nothing happened. Tell the host.");
  } catch (const std::exception& bug) {
    report(bug.what());
    return refuse("internal",
                  "Something went wrong inside the game, so nothing happened. Tell the host.");
  }
}

bool Engine::advance_to(Time time) {
  for (int fired = 0; fired < timers_per_slice; ++fired) {
    std::optional<Timer> next;
    attempt(
        [&](Transaction& tx) {
          const auto due =
              tx.query(Timer::by_due, {}, {.limit = 1, .until = sortable(time + Duration(1))});
          if (!due.empty()) next = *due.front();
          return Reply{};
        },
        false);
    now_ = std::max(now_, next ? next->due : time);
    if (!next) return true;

    run([id = next->id](Transaction& tx) { return fire_timer(tx, id); }, {});
    // A timer that fails is put off: it is not lost, and it does not hold up those behind it.
    if (!open_.jobs.back().reply.ok) {
      run(
          [id = next->id](Transaction& tx) {
            if (const auto* timer = tx.find<Timer>(id))
              tx.edit(*timer).due = tx.now() + timer_retry_delay;
            return Reply{};
          },
          {});
    }
  }
  return false;
}

void Engine::save_clock() {
  clock_wanted_ = true;
  run([](Transaction&) { return Reply{}; }, {});
}

std::optional<Batch> Engine::seal() {
  sealed_ = std::exchange(open_, {});
  Batch batch = cache_->seal();
  batch.clock = now_;
  const bool needed =
      std::exchange(clock_wanted_, false) || !batch.writes.empty() || store_.shared();
  counts_.commits += needed;
  if (needed) return batch;
  settle(batch, {});
  return std::nullopt;
}

void Engine::settle(const Batch& batch, const CommitResult& result) {
  if (result.status != CommitResult::Status::durable) return abandon(batch, result);
  cache_->settle();
  if (on_durable) on_durable(batch);
  Group group = std::exchange(sealed_, {});
  for (auto& job : group.jobs) {
    if (job.done) job.done(std::move(job.reply));
  }
  if (on_news) on_news(group.news);
}

// Whatever came after the group may have seen its writes, and shares its fate.
void Engine::abandon(const Batch& batch, const CommitResult& result) {
  const bool conflict = result.status == CommitResult::Status::conflict;
  ++(conflict ? counts_.conflicts : counts_.failed_commits);
  if (!conflict) report("a commit failed: " + result.cause);
  cache_->abandon(batch, result);
  auto jobs = std::exchange(sealed_, {}).jobs;
  std::ranges::move(std::exchange(open_, {}).jobs, std::back_inserter(jobs));
  for (auto& job : jobs) {
    if (conflict && job.attempts < most_attempts) {
      start(std::move(job));
    } else if (job.done) {
      job.done(not_saved(conflict ? "too many want the same thing" : result.cause));
    }
  }
}

void Engine::flush() {
  while (has_work()) {
    if (const auto batch = seal()) settle(*batch, store_.commit(*batch));
  }
}

Reply Engine::submit_now(Command command) {
  Reply answer;
  submit(std::move(command), [&](Reply reply) { answer = std::move(reply); });
  flush();
  return answer;
}

Reply Engine::run_now(Task task) {
  Reply answer;
  run(std::move(task), [&](Reply reply) { answer = std::move(reply); });
  flush();
  return answer;
}

void Engine::report(std::string_view trouble) const {
  if (on_trouble) on_trouble(trouble);
}

}  // namespace labyrinth
