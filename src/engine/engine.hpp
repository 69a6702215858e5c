#pragma once

#include <functional>
#include <memory>
#include <unordered_map>
#include <vector>

#include "engine/store.hpp"
#include "engine/transaction.hpp"
#include "engine/view.hpp"

namespace labyrinth {

struct StoreChanges;

/// Counts the transactions that an engine has kept or heard of, and so orders views and changes.
using Moment = uint64_t;

struct EngineOptions {
  size_t cache_bytes = 256 << 20;

  /// What nobody has used for this long, or at most twice as long, leaves the cache.
  Duration idle_after = std::chrono::minutes(5);

  /// For tests: runs everything once in vain, then again on an emptied cache.
  bool force_retries = false;
};

struct EngineCounts {
  uint64_t commands = 0;
  uint64_t refusals = 0;
  uint64_t commits = 0;
  uint64_t conflicts = 0;
  uint64_t failed_commits = 0;
  uint64_t records_written = 0;
  uint64_t bytes_written = 0;  ///< Of records, before compression.
  uint64_t entries_written = 0;
};

/// What an agent perceives now.
View view_of(Transaction& tx, const AgentId& agent, ViewScope scope);

/// Runs commands one at a time, on one thread, and gathers them into groups for the store. Work is
/// done at once but answered, in order, only when its group is durable: by `flush`, or by a
/// Committer. A reply's error is `store_failed` if it could not be, or `internal` for a bug.
class Engine {
 public:
  /// It may be run more than once, so it must do nothing outside its transaction but overwrite
  /// its own results. A refusal undoes it.
  using Task = std::function<Reply(Transaction&)>;
  using Done = std::function<void(Reply)>;

  Engine(Setting setting, Store& store, const EngineOptions& options = {});
  Engine(const Engine&) = delete;
  ~Engine();

  void submit(Command command, Done done);
  void run(Task task, Done done);

  /// Runs a task that changes nothing. On a shared store it may see what another node has just
  /// changed, of which news will follow; in return it never causes a conflict.
  void watch(Task task, Done done);

  /// `done` gets nothing if the view could not be made.
  void view(const AgentId& agent, ViewScope scope, std::function<void(std::optional<View>)> done);

  /// Moves the clock forward, firing timers on the way. Fires only a slice of them at a time, and
  /// returns false if it stopped short for that reason.
  bool advance_to(Time time);
  Time now() const { return now_; }

  /// Of the nodes that share a store, one is enough to fire timers. More would only conflict.
  void fire_timers(bool firing) { fires_timers_ = firing; }

  /// Takes in another node's commit.
  void hear(const StoreChanges& changes, const News& news);

  /// For when some of the other nodes' commits may have gone unheard.
  void doubt_everything();

  Moment moment() const { return moment_; }

  /// Whether the last command or task wrote anything. Those that only watch do not count.
  bool has_just_written() const { return has_just_written_; }

  /// During `on_news`: when one of its channels was last stirred.
  Moment stirred_at(const Channel& channel) const;

  /// Has the next commit store the clock, even if nothing else changed.
  void save_clock();

  /// Commits on this thread until everything is answered.
  void flush();

  /// Submits or runs, flushes, and gives the reply.
  Reply submit_now(Command command);
  Reply run_now(Task task);

  const Setting& setting() const { return setting_; }
  const EngineCounts& counts() const { return counts_; }

  /// An estimate, by which the cache is bounded.
  size_t cached_bytes() const;

  void set_address(std::string address) { setting_.address = std::move(address); }

  /// Before each durable group's replies.
  std::function<void(const Batch&)> on_durable;
  /// After each durable group's replies, and for each commit of another node.
  std::function<void(const News&)> on_news;
  /// Before each durable group's replies; never for another node's.
  std::function<void(const Batch&, const News&)> on_own_news;
  /// With the cause of a failed commit or of an internal error.
  std::function<void(std::string_view)> on_trouble;

  // For whoever commits. One group at a time is sealed, committed and settled.
  std::function<void()> on_work;  ///< A new group has begun.
  bool has_work() const { return !open_.jobs.empty(); }
  /// Nothing if the group need not go to the store, and so is settled already.
  std::optional<Batch> seal();
  void settle(const Batch& batch, const CommitResult& result);

 private:
  struct Job {
    Task task;
    Done done;
    bool watches = false;
    Reply reply;
    std::string trouble;
    int attempts = 0;
  };

  struct Group {
    std::vector<Job> jobs;
    News news;
    std::unordered_map<Channel, Moment> stirred_at;
  };

  void start(Job job);
  void attempt(Job& job, bool keep);
  void keep_changes(Transaction& tx);
  std::optional<std::pair<std::string, Time>> next_timer(Time until);
  void abandon(const Batch& batch, const CommitResult& result);
  void report(std::string_view trouble) const;

  Setting setting_;
  Store& store_;
  EngineOptions options_;
  std::unique_ptr<Cache> cache_;
  Time now_;
  Time aged_at_;
  Moment moment_ = 0;
  bool clock_wanted_ = false;
  bool has_just_written_ = false;
  bool fires_timers_ = true;
  Group open_;
  Group sealed_;
  std::unordered_map<Channel, Moment> told_at_;  ///< Of the news being told.
  EngineCounts counts_;
};

}  // namespace labyrinth
