#include "discord/webhooks.hpp"

namespace labyrinth::discord {

void Webhooks::find(const std::string& channel, Found found) {
  if (const auto known = known_.find(channel); known != known_.end()) return found(known->second);
  auto& waiting = waiting_[channel];
  waiting.push_back(std::move(found));
  if (waiting.size() > 1) return;
  rest_.send({.path = "/channels/" + channel + "/webhooks"}, [this,
                                                              channel](const RestAnswer& answer) {
    if (!answer.ok()) return settle(channel, answer, {});
    for (const Value& webhook : items_of(answer.body)) {
      if (webhook["application_id"].text() == application_.id && !webhook["token"].text().empty()) {
        return settle(channel, answer, webhook);
      }
    }
    make(channel);
  });
}

void Webhooks::execute(const std::string& path, const std::string& thread, const Value& message,
                       bool may_have_landed, const Rest::Answered& done) {
  if (may_have_landed) {
    return rest_.send({.path = "/channels/" + thread}, [=, this](const RestAnswer& answer) {
      if (!answer.ok()) return done(answer);
      check_last(path, thread, message, snowflake_of(answer.body["last_message_id"]), done);
    });
  }
  rest_.send({.method = "POST",
              .path = path + "?wait=true&thread_id=" + thread,
              .body = message,
              .tries = 1},
             [this, thread, done](const RestAnswer& answer) {
               if (answer.ok()) last_posted_[thread] = snowflake_of(answer.body["id"]);
               done(answer);
             });
}

void Webhooks::check_last(const std::string& path, const std::string& thread, const Value& message,
                          const std::string& last, const Rest::Answered& done) {
  if (last.empty() || last == last_posted_[thread])
    return execute(path, thread, message, false, done);
  rest_.send({.path = fmt::format("{}/messages/{}?thread_id={}", path, last, thread)},
             [=, this](const RestAnswer& answer) {
               if (answer.is_passing()) return done(answer);
               if (answer.body["content"] != message["content"] ||
                   answer.body["author"]["username"] != message["username"]) {
                 return execute(path, thread, message, false, done);
               }
               last_posted_[thread] = last;
               done(answer);
             });
}

void Webhooks::make(const std::string& channel) {
  rest_.send({.method = "POST",
              .path = "/channels/" + channel + "/webhooks",
              .body = Object{{"name", "Labyrinth"}},
              .tries = 1},
             [this, channel](const RestAnswer& answer) { settle(channel, answer, answer.body); });
}

void Webhooks::settle(const std::string& channel, const RestAnswer& answer, const Value& webhook) {
  std::expected<std::string, RestAnswer> path = std::unexpected(answer);
  if (answer.ok()) {
    path = fmt::format("/webhooks/{}/{}", snowflake_of(webhook["id"]), webhook["token"].text());
    known_[channel] = *path;
  }
  const auto waiting = waiting_.extract(channel);
  for (const Found& found : waiting.mapped()) found(path);
}

}  // namespace labyrinth::discord
