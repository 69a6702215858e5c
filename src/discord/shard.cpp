#include "discord/shard.hpp"

#include <spdlog/spdlog.h>

#include "base/json.hpp"

namespace labyrinth::discord {
namespace {

namespace op {
constexpr int dispatch = 0;
constexpr int heartbeat = 1;
constexpr int identify = 2;
constexpr int resume = 6;
constexpr int reconnect = 7;
constexpr int invalid_session = 9;
constexpr int hello = 10;
constexpr int heartbeat_ack = 11;
}  // namespace op

/// Tells of deleted threads and changed permissions. It shows no message and is not privileged.
constexpr int guilds_intent = 1;

/// Any code but 1000 and 1001 leaves the session open to be resumed.
constexpr uint16_t closing_to_resume = 4900;
constexpr int most_tries_to_resume = 5;
constexpr Duration patience_for_ready = std::chrono::seconds(60);

std::string_view fatal_meaning(uint16_t close_code) {
  switch (close_code) {
    case 4004:
      return "it does not accept DISCORD_TOKEN. Reset the token on the Bot page of the Developer "
             "Portal, and set the new one";
    case 4010:
    case 4011:
      return "the bot needs another number of shards. Start the server again";
    case 4012:
      return "it no longer speaks version 10. Install a newer Labyrinth";
    case 4013:
    case 4014:
      return "it does not allow the GUILDS intent. Install a newer Labyrinth";
    default:
      return {};
  }
}

}  // namespace

Shard::Shard(net::EventLoop& loop, std::string token, int number, int count, Hooks hooks)
    : loop_(loop),
      token_(std::move(token)),
      number_(number),
      count_(count),
      hooks_(std::move(hooks)) {}

void Shard::identify_at(const std::string& url) {
  has_turn_ = true;
  connect(url);
}

void Shard::close() {
  if (socket_) socket_->close("The server is stopping.");
  has_turn_ = false;
  let_go();
}

void Shard::connect(const std::string& url) {
  attempt_ = std::make_shared<bool>();
  patience_ = loop_.after(patience_for_ready, [this] { reconnect("Discord never said Ready"); });
  net::connect_socket(loop_, url + (url.ends_with('/') ? "" : "/") + "?v=10&encoding=json", {},
                      [this, wanted = std::weak_ptr(attempt_)](Result<net::SocketPtr> socket) {
                        if (wanted.expired()) {
                          if (socket) (*socket)->close_with(closing_to_resume, "Too late.");
                        } else if (socket) {
                          adopt(*socket, wanted);
                        } else {
                          reconnect(socket.error().message);
                        }
                      },
                      {.message_bytes = size_t{32} << 20, .silence = std::chrono::minutes(5)});
}

void Shard::adopt(const net::SocketPtr& socket, const std::weak_ptr<bool>& wanted) {
  socket_ = socket;
  socket->on_message = [this, wanted](std::string_view text) {
    if (!wanted.expired()) receive(text);
  };
  socket->on_close = [this, wanted](std::string_view reason) {
    if (!wanted.expired()) on_closed(socket_->peer_code(), reason);
  };
}

void Shard::receive(std::string_view text) {
  const auto frame = parse_json(text);
  if (!frame) return spdlog::warn("Discord: ignoring a frame that is not JSON");
  switch (integer_of((*frame)["op"])) {
    case op::dispatch:
      return dispatch(*frame);
    case op::hello:
      return greet(Duration(integer_of((*frame)["d"]["heartbeat_interval"])));
    case op::heartbeat:
      return send(op::heartbeat, sequence_ > 0 ? Value(sequence_) : Value());
    case op::heartbeat_ack:
      acknowledged_ = true;
      if (ready_) failures_ = 0;
      return;
    case op::reconnect:
      return reconnect("Discord asked for a new connection");
    case op::invalid_session:
      if (!is_true((*frame)["d"])) session_.clear();
      return reconnect("Discord found the session invalid");
    default:
      return;
  }
}

void Shard::greet(Duration beat_interval) {
  beat_interval_ = std::max(beat_interval, Duration(100));
  acknowledged_ = true;
  heart_ = loop_.after(std::chrono::duration_cast<Duration>(beat_interval_ * random_fraction()),
                       [this] { beat(); });
  if (!session_.empty()) {
    return send(op::resume,
                Object{{"token", token_}, {"session_id", session_}, {"seq", sequence_}});
  }
  if (!std::exchange(has_turn_, false)) return;
  const Object properties{{"os", "linux"}, {"browser", "labyrinth"}, {"device", "labyrinth"}};
  send(op::identify, Object{{"token", token_},
                            {"intents", guilds_intent},
                            {"properties", properties},
                            {"shard", Array{number_, count_}}});
  hooks_.on_turn_over();
}

void Shard::dispatch(const Value& frame) {
  const std::string_view name = frame["t"].text();
  const Value& data = frame["d"];
  if (name == "READY") {
    session_ = data["session_id"].text();
    resume_url_ = data["resume_gateway_url"].text();
  }
  sequence_ = std::max(sequence_, integer_of(frame["s"]));
  if (name == "READY" || name == "RESUMED") {
    ready_ = true;
    patience_.cancel();
    spdlog::info("Discord: shard {} of {} is {}", number_ + 1, count_,
                 name == "READY" ? "ready" : "resumed");
  }
  hooks_.on_event({name, data, !ready_});
}

void Shard::beat() {
  if (!std::exchange(acknowledged_, false)) return reconnect("a heartbeat went unanswered");
  send(op::heartbeat, sequence_ > 0 ? Value(sequence_) : Value());
  heart_ = loop_.after(beat_interval_, [this] { beat(); });
}

void Shard::send(int opcode, Value data) {
  socket_->send(to_json(Value(Object{{"op", opcode}, {"d", std::move(data)}})));
}

void Shard::on_closed(uint16_t code, std::string_view reason) {
  if (const auto meaning = fatal_meaning(code); !meaning.empty()) {
    close();
    return hooks_.on_fatal(fmt::format("Discord closed the gateway ({}): {}.", code, meaning));
  }
  if (code == 4003 || code == 4007 || code == 4009) session_.clear();
  reconnect(code == 0 ? std::string(reason) : fmt::format("it was closed with code {}", code));
}

void Shard::reconnect(std::string_view cause) {
  const Duration wait = failures_ == 0
                            ? Duration(0)
                            : back_off(failures_ - 1, Duration(500), std::chrono::seconds(60));
  spdlog::warn("Discord: shard {} of {} is reconnecting: {}", number_ + 1, count_, cause);
  if (++failures_ > most_tries_to_resume && !ready_) session_.clear();
  if (session_.empty()) sequence_ = 0;
  let_go();
  patience_ = loop_.after(wait, [this] {
    if (session_.empty()) return hooks_.on_needing_turn();
    connect(resume_url_);
  });
}

void Shard::let_go() {
  if (socket_) socket_->close_with(closing_to_resume, "Reconnecting.");
  socket_.reset();
  attempt_.reset();
  ready_ = false;
  heart_.cancel();
  patience_.cancel();
  if (std::exchange(has_turn_, false)) hooks_.on_turn_over();
}

}  // namespace labyrinth::discord
