#pragma once

#include <functional>

#include "engine/committer.hpp"
#include "net/event_loop.hpp"
#include "net/http.hpp"
#include "server/metrics.hpp"
#include "server/rate_limits.hpp"

namespace labyrinth {

/// The account behind a token, as it was when the token was looked up.
struct Caller {
  AgentId id;
  std::string name;
  std::string password_hash;  ///< Empty for a guest.
  bool moderator = false;
};

/// An engine running in real time on an event loop, with its commits on another thread.
class LiveWorld {
 public:
  LiveWorld(net::EventLoop& loop, Engine& engine, Store& store);
  LiveWorld(const LiveWorld&) = delete;

  Engine& engine() { return engine_; }

  /// As the engine's, once the clock is up to date.
  void submit(Command command, Engine::Done done);
  void run(Engine::Task task, Engine::Done done);

  /// Runs a task that has a result. A failure undoes it.
  template <class T>
  void ask(std::function<Result<T>(Transaction&)> task, std::function<void(Result<T>)> done) {
    auto found = std::make_shared<Result<T>>();
    run(
        [found, task = std::move(task)](Transaction& tx) {
          *found = task(tx);
          return *found ? Reply{} : refuse(found->error());
        },
        [found, done = std::move(done)](const Reply& reply) {
          if (!reply.ok) *found = std::unexpected(*reply.error);
          done(std::move(*found));
        });
  }

  /// The error's code is `unauthorized`, unless the server has failed.
  void identify(std::string token, std::function<void(Result<Caller>)> done);

  /// Whether this node fires timers and sweeps.
  void lead(bool leading);

  /// Moves the clock on to another node's, if that is ahead.
  void keep_up_with(Time clock);
  void keep_up_with_store();

  /// Stores the clock, and returns once all work is durable and answered. Nothing is committed
  /// afterwards.
  void finish();

  /// False for a while after a commit has failed.
  bool is_healthy() const;

  void write_metrics(MetricsText& out) const;

 private:
  bool advance_clock();
  void tick();
  void sweep();

  net::EventLoop& loop_;
  Engine& engine_;
  Store& store_;
  bool leading_ = true;
  Instant clock_zero_;
  Instant unhealthy_until_;
  uint64_t failed_commits_ = 0;
  LatencyHistogram latencies_;
  LatencyHistogram commit_times_;
  std::optional<Committer> committer_;
  net::Timer ticker_;
  net::Timer catching_up_;
  net::Timer clock_saver_;
  net::Timer sweeper_;
  net::Timer sweeping_on_;
};

/// The token of an `Authorization: Bearer` header; empty if there is none.
std::string bearer_token(const net::Request& request);

}  // namespace labyrinth
