#pragma once

#include <deque>
#include <map>

#include "discord/settings.hpp"
#include "discord/wire.hpp"
#include "net/client.hpp"
#include "server/rate_limits.hpp"

namespace labyrinth::discord {

struct Upload {
  std::string filename;
  std::string png;
};

enum class Haste {
  ordinary,
  reply,     ///< On an interaction's token, which the global limit does not count.
  deadline,  ///< The same, and it has 3 seconds, so it never waits behind an upload.
};

struct RestCall {
  std::string_view method = "GET";
  std::string path;
  Value body;
  std::optional<Upload> file;
  Haste haste = Haste::ordinary;
  int tries = 4;  ///< While the network or Discord fails. A 429 is not one.
};

struct RestAnswer {
  int status = 0;  ///< 0 if there was no response.
  Value body;
  std::string problem;  ///< Fit for a log: it holds no token.

  bool ok() const { return status / 100 == 2; }
  /// Whether the same call might succeed later with nobody's help.
  bool is_passing() const { return status == 0 || status == 429 || status >= 500; }
  int64_t code() const { return ok() ? 0 : integer_of(body["code"]); }
};

/// Discord's HTTP API, within its rate limits. The calls of one bucket go one at a time, in order.
class Rest {
 public:
  using Answered = std::function<void(const RestAnswer&)>;

  Rest(net::EventLoop& loop, Settings settings);

  void send(RestCall call, Answered on_answer);

  /// An attachment of at most `max_command_bytes`.
  void download(const std::string& url, std::function<void(Result<std::string>)> done);

  uint64_t rate_limited() const { return rate_limited_; }

  /// Discord has refused the bot's token, which is then never sent again.
  std::function<void()> on_unauthorized;

 private:
  struct Pending {
    RestCall call;
    Answered on_answer;
    std::string route;  ///< The method and the path's shape, without ids or tokens.
    std::string major;  ///< The channel, server or webhook by which limits are counted.
    bool signed_by_bot = true;
    int failures = 0;
    int throttled = 0;
  };

  struct Bucket {
    std::deque<Pending> queue;
    bool busy = false;
    Instant free_at;
    net::Timer wake;
  };

  std::string bucket_key(const Pending& pending) const;
  Instant global_free_at() const;
  void pump(const std::string& key);
  void transmit(const std::string& key, const Pending& pending);
  void receive(const std::string& key, const Result<net::Response>& response);
  void learn_limits(const std::string& key, const Pending& pending, const net::Response& response);
  std::optional<Duration> retry_delay(Pending& pending, const RestAnswer& answer);

  net::EventLoop& loop_;
  Settings settings_;
  net::HttpClient http_;
  net::HttpClient prompt_http_;
  net::HttpClient file_http_;
  std::map<std::string, std::string> bucket_of_route_;
  std::map<std::string, Bucket> buckets_;
  std::deque<Instant> lately_sent_;
  Instant paused_until_;
  bool unauthorized_ = false;
  uint64_t rate_limited_ = 0;
};

}  // namespace labyrinth::discord
