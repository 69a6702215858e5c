#pragma once

#include "net/socket.hpp"
#include "server/audience.hpp"
#include "server/live_world.hpp"
#include "server/view_feed.hpp"
#include "server/voxel_feed.hpp"

namespace labyrinth {

class StreamHub;

inline constexpr Duration hello_timeout = std::chrono::seconds(10);
inline constexpr size_t max_commands_in_flight = 64;

/// One client's WebSocket: commands in; replies, views and events out.
class Connection final : public Onlooker, public std::enable_shared_from_this<Connection> {
 public:
  Connection(StreamHub& hub, net::SocketPtr socket, std::string address)
      : hub_(hub), socket_(std::move(socket)), address_(std::move(address)) {}

  /// Without a token from the request's header, the client must say hello.
  void start(const std::string& token);

  void receive(std::string_view text);
  void catch_up(std::optional<ViewScope> stale, std::string_view events) override;

  /// Closes if its token no longer holds.
  void check_token();

  /// Tells the client why, and closes.
  void dismiss(const Error& error);
  void close(std::string_view reason);

  /// Empty until the client is known.
  const AgentId& agent() const { return agent_; }
  const std::string& address() const { return address_; }
  bool is_idle() const { return in_flight_ == 0 || stage_ == Stage::closed; }

 private:
  enum class Stage { awaiting_hello, identifying, open, closed };

  void greet(std::string_view text);
  void identify(std::string token);
  void welcome(const Caller& caller);
  void handle(std::string_view text);
  void run_command(const Value& message);
  void resync();
  void switch_voxels(const Value& message);
  Result<> admit();

  /// After a command that wrote nothing, there is nothing new to see.
  void look(ViewScope scope, std::function<void()> then, bool after_command = false);
  void behold();
  void show(View view, Moment moment);
  void add_events(std::string_view events);
  /// After any that were added.
  void send_events(std::string_view events);
  void send_reply(const Value& id, const Reply& reply);
  void send_error(const Error& error, const Value& id = {});

  StreamHub& hub_;
  net::SocketPtr socket_;
  std::string address_;
  Stage stage_ = Stage::awaiting_hello;
  net::Timer hello_timer_;
  std::string token_;
  AgentId agent_;
  std::vector<std::string> early_;  ///< What came while the token was being looked up.
  size_t in_flight_ = 0;

  std::string events_;
  ViewFeed feed_;
  std::optional<VoxelFeed> voxels_;  ///< While the client wants them.
  bool owes_snapshot_ = true;
};

}  // namespace labyrinth
