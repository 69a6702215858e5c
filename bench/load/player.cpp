#include "player.hpp"

#include "base/json.hpp"

namespace labyrinth::load {

Player::Player(net::EventLoop& loop, net::SocketPtr socket, Habits habits, Tally& tally)
    : loop_(loop), socket_(std::move(socket)), habits_(std::move(habits)), tally_(tally) {
  socket_->on_message = [this](std::string_view text) { receive(text); };
  socket_->on_close = [this](std::string_view) { ++tally_.lost_connections; };
}

void Player::begin(Duration delay, Duration period) {
  period_ = period;
  due_ = Clock::now() + delay;
  pausing_ = loop_.after(delay, [this] { act(); });
}

void Player::receive(std::string_view text) {
  tally_.bytes_received += std::ssize(text);
  // Views go unread, which leaves the processor to the server.
  if (!text.starts_with(R"({"type":"reply")")) return;
  const auto now = Clock::now();
  tally_.latencies.push_back(now - due_);
  ++tally_.verbs[verb_];
  Value reply = parse_json(text).value();
  if (const Value* error = reply.find("error"))
    ++tally_.refusals[std::string((*error)["code"].text())];
  habits_.hear(std::move(reply));

  due_ = period_ == Duration::zero() ? now : due_ + period_;
  if (due_ <= now) return act();
  pausing_ = loop_.after(std::chrono::ceil<Duration>(due_ - now), [this] { act(); });
}

void Player::act() {
  const std::string line = habits_.next_line();
  verb_ = line.substr(0, line.find(' '));
  socket_->send(to_json(Value(Value::Object{{"id", std::to_string(++sent_)}, {"line", line}})));
}

}  // namespace labyrinth::load
