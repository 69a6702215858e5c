#include "discord/rest.hpp"

#include <charconv>

#include "base/crypto.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "engine/command.hpp"

namespace labyrinth::discord {
namespace {

using namespace std::chrono_literals;

/// Discord allows 50; requests bunch up on the way.
constexpr size_t most_in_a_second = 40;
constexpr int most_throttles = 10;

Duration seconds_in(std::string_view text) {
  double seconds = 0;
  std::from_chars(text.data(), text.data() + text.size(), seconds);
  if (!(seconds > 0)) return {};
  return std::chrono::ceil<Duration>(std::chrono::duration<double>(std::min(seconds, 86'400.0)));
}

struct Payload {
  std::string type;
  std::string bytes;
};

Payload payload_of(const RestCall& call) {
  if (call.body.is_null()) return {};
  if (!call.file) return {"application/json", to_json(call.body)};
  const std::string boundary = to_hex(random_digest(), 16);
  return {"multipart/form-data; boundary=" + boundary,
          fmt::format("--{0}\r\nContent-Disposition: form-data; name=\"payload_json\"\r\n"
                      "Content-Type: application/json\r\n\r\n{1}\r\n"
                      "--{0}\r\nContent-Disposition: form-data; name=\"files[0]\"; "
                      "filename=\"{2}\"\r\nContent-Type: image/png\r\n\r\n{3}\r\n--{0}--\r\n",
                      boundary, to_json(call.body), call.file->filename, call.file->png)};
}

RestAnswer answer_of(std::string_view route, const Result<net::Response>& response) {
  if (!response) return {.problem = response.error().message};
  RestAnswer answer{response->status, parse_json(response->body).value_or(Value{})};
  if (answer.ok()) return answer;
  answer.problem = fmt::format("{} got {} {}", route, answer.status,
                               shorten(printable(answer.body["message"].text()), 200));
  if (const Value* errors = answer.body.find("errors")) {
    answer.problem += ' ' + shorten(to_json(*errors), 500);
  }
  // A proxy's own 429 has no JSON.
  if (answer.status == 429 && !answer.body.find("retry_after")) {
    const auto wait = std::max<Duration>(1s, seconds_in(response->header("Retry-After")));
    answer.body = Object{{"retry_after", static_cast<double>(wait.count()) / 1000}};
  }
  return answer;
}

}  // namespace

Rest::Rest(net::EventLoop& loop, Settings settings)
    : loop_(loop),
      settings_(std::move(settings)),
      http_(loop, {.connections = 128, .timeout = 30s}),
      prompt_http_(loop, {.connections = 128}),
      file_http_(loop, {.body_bytes = max_command_bytes, .timeout = 30s}) {}

void Rest::send(RestCall call, Answered on_answer) {
  Pending pending{.on_answer = std::move(on_answer), .route = std::string(call.method) + ' '};
  const auto parts = split(std::string_view(call.path).substr(1, call.path.find('?') - 1), '/');
  pending.signed_by_bot = parts[0] != "webhooks" && parts[0] != "interactions";
  for (size_t at = 0; at < parts.size(); ++at) {
    const bool is_token = at == 2 && !pending.signed_by_bot;
    if (at == 1 || is_token) pending.major.append("/").append(parts[at]);
    pending.route += '/';
    pending.route += is_token ? "TOKEN" : digits_of(parts[at]) > 0 ? "ID" : parts[at];
  }
  pending.call = std::move(call);
  const std::string key = bucket_key(pending);
  buckets_[key].queue.push_back(std::move(pending));
  pump(key);
}

void Rest::download(const std::string& url, std::function<void(Result<std::string>)> done) {
  if (!settings_.serves_files_at(url)) {
    return done(fail("bad_file", "That file is not one that Discord holds. Attach it again."));
  }
  file_http_.send(url, "GET", {}, {}, [done = std::move(done)](Result<net::Response> response) {
    if (response && response->status == 200) return done(std::move(response->body));
    done(fail("bad_file", "That file could not be fetched from Discord. Attach it again."));
  });
}

std::string Rest::bucket_key(const Pending& pending) const {
  const auto named = bucket_of_route_.find(pending.route);
  return (named == bucket_of_route_.end() ? pending.route : named->second) + pending.major;
}

Instant Rest::global_free_at() const {
  if (lately_sent_.size() < most_in_a_second) return paused_until_;
  return std::max<Instant>(paused_until_, lately_sent_.front() + 1s);
}

void Rest::pump(const std::string& key) {
  const auto found = buckets_.find(key);
  if (found == buckets_.end() || found->second.busy) return;
  Bucket& bucket = found->second;
  const bool counted = !bucket.queue.empty() && bucket.queue.front().call.haste == Haste::ordinary;
  const Instant free_at = counted ? std::max(bucket.free_at, global_free_at()) : bucket.free_at;
  const Instant now = steady_now();
  if (now < free_at) {
    bucket.wake =
        loop_.after(std::chrono::ceil<Duration>(free_at - now), [this, key] { pump(key); });
    return;
  }
  if (bucket.queue.empty()) {
    buckets_.erase(found);
    return;
  }
  if (unauthorized_ && bucket.queue.front().signed_by_bot) return;
  if (counted) lately_sent_.push_back(now);
  if (lately_sent_.size() > most_in_a_second) lately_sent_.pop_front();
  bucket.busy = true;
  transmit(key, bucket.queue.front());
}

void Rest::transmit(const std::string& key, const Pending& pending) {
  const RestCall& call = pending.call;
  const Payload payload = payload_of(call);
  net::Headers headers{{"User-Agent", "DiscordBot (labyrinth, " LABYRINTH_VERSION ")"}};
  if (pending.signed_by_bot) headers.push_back({"Authorization", "Bot " + settings_.token});
  if (!payload.type.empty()) headers.push_back({"Content-Type", payload.type});
  (call.haste == Haste::deadline ? prompt_http_ : http_)
      .send(settings_.api_url + call.path, call.method, headers, payload.bytes,
            [this, key](const Result<net::Response>& response) { receive(key, response); });
}

void Rest::receive(const std::string& key, const Result<net::Response>& response) {
  Bucket& bucket = buckets_.at(key);
  Pending& pending = bucket.queue.front();
  const RestAnswer answer = answer_of(pending.route, response);
  if (response) learn_limits(key, pending, *response);
  bucket.busy = false;
  if (const auto delay = retry_delay(pending, answer)) {
    bucket.free_at = std::max<Instant>(bucket.free_at, steady_now() + *delay);
    return pump(key);
  }
  const bool refused = answer.status == 401 && pending.signed_by_bot;
  const Answered on_answer = std::move(pending.on_answer);
  bucket.queue.pop_front();
  if (refused) {
    if (!std::exchange(unauthorized_, true) && on_unauthorized) on_unauthorized();
    return;
  }
  pump(key);
  if (on_answer) on_answer(answer);
}

void Rest::learn_limits(const std::string& key, const Pending& pending,
                        const net::Response& response) {
  if (const auto name = response.header("X-RateLimit-Bucket"); !name.empty()) {
    bucket_of_route_[pending.route] = name;
  }
  if (response.header("X-RateLimit-Remaining") != "0") return;
  const Instant reset = steady_now() + seconds_in(response.header("X-RateLimit-Reset-After"));
  buckets_.at(key).free_at = reset;
  // Later calls go under the bucket's own name, which may have been learned just now.
  if (const std::string named = bucket_key(pending); named != key) {
    buckets_[named].free_at = reset;
    pump(named);
  }
}

std::optional<Duration> Rest::retry_delay(Pending& pending, const RestAnswer& answer) {
  if (answer.status == 429) {
    ++rate_limited_;
    const Duration wait = seconds_in(to_json(answer.body["retry_after"]));
    if (is_true(answer.body["global"])) paused_until_ = steady_now() + wait;
    return ++pending.throttled < most_throttles ? std::optional(wait) : std::nullopt;
  }
  if (!answer.is_passing() || ++pending.failures >= pending.call.tries) return std::nullopt;
  return back_off(pending.failures - 1, 200ms, 10s);
}

}  // namespace labyrinth::discord
