#include "player.hpp"

#include "base/json.hpp"

namespace labyrinth::load {

Player::Player(net::EventLoop& loop, net::SocketPtr socket, Habits habits, Dice dice, Tally& tally)
    : loop_(loop), socket_(std::move(socket)), habits_(habits), dice_(dice), tally_(tally) {
  socket_->on_message = [this](std::string_view text) { receive(text); };
  socket_->on_close = [this](std::string_view) { ++tally_.lost_connections; };
}

void Player::receive(std::string_view text) {
  tally_.bytes_received += std::ssize(text);
  // Views go unread, which leaves the processor to the server.
  if (!text.starts_with(R"({"type":"reply")")) return;
  tally_.latencies.push_back(Clock::now() - sent_at_);
  ++tally_.verbs[verb_];
  const Value reply = parse_json(text).value();
  if (const Value* error = reply.find("error")) {
    ++tally_.refusals[std::string((*error)["code"].text())];
  }
  if (verb_ != "step" || reply["actions"].size() > 0) offered_ = reply["actions"];
  pause();
}

void Player::pause() {
  if (habits_.pause == Duration::zero()) return act();
  const Duration wait(dice_.below(2 * static_cast<int>(habits_.pause.count()) + 1));
  pausing_ = loop_.after(wait, [this] { act(); });
}

void Player::act() {
  Value command = next_command();
  const std::string_view line = command["line"].text();
  verb_ = line.substr(0, line.find(' '));
  command.set("id", std::to_string(++sent_));
  sent_at_ = Clock::now();
  socket_->send(to_json(command));
}

Value Player::next_command() {
  static constexpr std::array directions{"n", "ne", "e", "se", "s", "sw", "w", "nw"};
  if (dice_.chance(habits_.step_percent)) {
    return Value::Object{{"line", std::string("step ") + dice_.pick(directions)}};
  }
  if (offered_.size() == 0) return Value::Object{{"line", "look"}};
  Value action = dice_.pick(*offered_.as<Value::Array>());
  action.erase("label");
  return action;
}

}  // namespace labyrinth::load
