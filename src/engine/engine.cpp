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

// A database server may fall silent at the last moment, and leave the outcome unknown.
Reply not_saved(std::string_view cause, bool certainly) {
  return refuse("store_failed", "The world could not be saved ({}){}", cause,
                certainly ? ", so nothing happened. Try again." : ". Look before you try again.");
}

bool failed_with(const Reply& reply, std::string_view code) {
  return reply.error && reply.error->code == code;
}

}  // namespace

View view_of(Transaction& tx, const AgentId& agent, ViewScope scope) {
  return tx.emit(View{.agent = agent, .scope = scope, .channels = {channel_of(agent)}});
}

Engine::Engine(Setting setting, Store& store, const EngineOptions& options)
    : setting_(std::move(setting)),
      store_(store),
      options_(options),
      cache_(std::make_unique<Cache>(store, options.cache_bytes)),
      now_(store.clock()),
      aged_at_(now_) {}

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

void Engine::watch(Task task, Done done) {
  start({std::move(task), std::move(done), true});
}

void Engine::view(const AgentId& agent, ViewScope scope,
                  std::function<void(std::optional<View>)> done) {
  const auto seen = std::make_shared<View>();
  watch(
      [agent, scope, seen](Transaction& tx) {
        *seen = view_of(tx, agent, scope);
        return Reply{};
      },
      [seen, done = std::move(done)](const Reply& reply) {
        done(reply.ok ? std::optional(std::move(*seen)) : std::nullopt);
      });
}

void Engine::start(Job job) {
  cache_->state_reads(job.watches ? Cache::Stating::none : Cache::Stating::all_but_glances);
  if (options_.force_retries) {
    attempt(job, false);
    cache_->empty();
  }
  ++job.attempts;
  attempt(job, !job.watches);
  if (store_.shared() && failed_with(job.reply, "internal")) {
    // It may have seen half of another node's commit, which stating its reads will bring to light.
    cache_->state_reads(Cache::Stating::all);
    attempt(job, !job.watches);
  }
  cache_->trim();
  open_.jobs.push_back(std::move(job));
  if (open_.jobs.size() == 1 && on_work) on_work();
}

void Engine::attempt(Job& job, bool keep) {
  Transaction tx(setting_, *cache_, now_);
  job.trouble.clear();
  try {
    job.reply = job.task(tx);
    tx.set_command(nullptr);
    if (!job.reply.ok) tx.roll_back();
    tx.pay_tolls();
    if (keep) keep_changes(tx);
  } catch (const StoreFailure& failure) {
    report(failure.what());
    job.reply =
        refuse("store_failed", "The world could not be read, so nothing happened. Tell the host.");
  } catch (const std::exception& bug) {
    // On a shared store it is a bug only if what it read proves to be current.
    store_.shared() ? void(job.trouble = bug.what()) : report(bug.what());
    job.reply = refuse("internal",
                       "Something went wrong inside the game, so nothing happened. Tell the host.");
  }
}

void Engine::keep_changes(Transaction& tx) {
  News news;
  const uint64_t edits = cache_->edits();
  tx.commit(news);
  has_just_written_ = cache_->edits() != edits;
  ++moment_;
  for (const Channel& channel : news.stirred) open_.stirred_at[channel] = moment_;
  open_.news.stirred.merge(news.stirred);
  std::ranges::move(news.notices, std::back_inserter(open_.news.notices));
}

void Engine::hear(const StoreChanges& changes, const News& news) {
  cache_->doubt(changes);
  ++moment_;
  if (on_news) on_news(news);
}

void Engine::doubt_everything() {
  cache_->doubt_everything();
  ++moment_;
}

Moment Engine::stirred_at(const Channel& channel) const {
  const auto found = told_at_.find(channel);
  return found == told_at_.end() ? moment_ : found->second;
}

std::optional<std::pair<std::string, Time>> Engine::next_timer(Time until) {
  std::optional<std::pair<std::string, Time>> next;
  Job looking{[&](Transaction& tx) {
    const auto due =
        tx.query(Timer::by_due, {}, {.limit = 1, .until = sortable(until + Duration(1))});
    // Another node may have put it off since the index was read.
    if (!due.empty() && due.front()->due <= until) next.emplace(due.front()->id, due.front()->due);
    return Reply{};
  }};
  cache_->state_reads(Cache::Stating::none);
  attempt(looking, false);
  return next;
}

size_t Engine::cached_bytes() const {
  return cache_->cost();
}

bool Engine::advance_to(Time time) {
  if (time - aged_at_ >= options_.idle_after) {
    aged_at_ = time;
    cache_->age();
  }
  cache_->trim();
  for (int fired = 0; fired < timers_per_slice; ++fired) {
    const auto next = fires_timers_ ? next_timer(time) : std::nullopt;
    now_ = std::max(now_, next ? next->second : time);
    if (!next) return true;

    run([id = next->first](Transaction& tx) { return fire_timer(tx, id); }, {});
    // A timer that fails is put off: it is not lost, and it does not hold up those behind it.
    if (!open_.jobs.back().reply.ok) {
      run(
          [id = next->first](Transaction& tx) {
            if (const auto* timer = tx.find<Timer>(id); timer && timer->due <= tx.now())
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
  const bool needed = std::exchange(clock_wanted_, false) || !batch.writes.empty() ||
                      !batch.reads.empty() || !batch.ranges.empty();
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
  counts_.records_written += batch.writes.size();
  counts_.entries_written += batch.listed.size() + batch.unlisted.size();
  for (const auto& write : batch.writes)
    counts_.bytes_written += write.bytes ? write.bytes->size() : 0;

  if (on_own_news) on_own_news(batch, group.news);
  for (auto& job : group.jobs) {
    if (!job.trouble.empty()) report(job.trouble);
    if (job.done) job.done(std::move(job.reply));
  }
  told_at_ = std::move(group.stirred_at);
  if (on_news) on_news(group.news);
  told_at_.clear();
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
      job.done(not_saved(conflict ? "too many want the same thing" : result.cause,
                         conflict || !store_.shared()));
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
