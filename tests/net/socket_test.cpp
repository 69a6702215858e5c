#include "net/harness.hpp"

namespace labyrinth::net {

constexpr std::string_view raw_upgrade =
    "GET / HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: keep-alive, Upgrade\r\n"
    "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13\r\n\r\n";

/// An echoing server and its clients on one loop, which stops when `closings_awaited` ends have
/// closed.
class Sockets : public testing::Test {
 protected:
  struct End {
    std::vector<std::string> messages;
    std::optional<std::string> reason;
  };

  void serve(const SocketLimits& limits = {}) {
    HttpHandlers handlers{
        .on_request = [](const Request&, const Responder& respond) { respond({404}); },
        .accepts_socket = [](const Request& request) { return request.path == "/"; },
        .on_socket =
            [this](const Request& request, const SocketPtr& socket) {
              token = request.header("Authorization");
              socket->on_message = [socket](std::string_view text) {
                socket->send(std::string(text));
              };
              socket->on_close = recording_close(server_end);
              if (on_served) on_served(socket);
            }};
    server = HttpServer::listen(loop, "127.0.0.1:0", {.socket = limits}, handlers).value();
  }

  void connect(const std::function<void(const SocketPtr&)>& on_open) {
    connect_socket(loop, "ws://" + server->address(), {{"Authorization", "Bearer t"}},
                   [this, on_open](const Result<SocketPtr>& opened) {
                     const SocketPtr& socket = opened.value();
                     socket->on_message = [this, socket](std::string_view text) {
                       client_end.messages.emplace_back(text);
                       if (text == "bye") socket->close("done");
                     };
                     socket->on_close = recording_close(client_end);
                     on_open(socket);
                   });
  }

  std::function<void(std::string_view)> recording_close(End& end) {
    return [this, &end](std::string_view reason) {
      end.reason = reason;
      if (--closings_awaited == 0) loop.stop();
    };
  }

  EventLoop loop;
  std::unique_ptr<HttpServer> server;
  std::function<void(const SocketPtr&)> on_served;
  End server_end;
  End client_end;
  std::string token;
  int closings_awaited = 2;
};

TEST_F(Sockets, CarryMessagesInOrderAndTheReasonForClosing) {
  serve();
  const std::vector<std::string> messages{"one", "", std::string(200'000, 'x'), "día", "bye"};
  std::weak_ptr<Socket> released;
  connect([&](const SocketPtr& socket) {
    released = socket;
    for (const auto& message : messages) socket->send(message);
  });
  run_until_stopped(loop);
  EXPECT_TRUE(client_end.messages == messages);
  EXPECT_EQ(token, "Bearer t");
  EXPECT_EQ(server_end.reason, "done");
  EXPECT_EQ(client_end.reason, "done");
  EXPECT_EQ(server->connections(), 0U);
  const Timer watch = loop.every(1ms, [&] {
    if (released.expired()) loop.stop();
  });
  run_until_stopped(loop);
}

TEST_F(Sockets, CarryABurstOfAnyLengthWhole) {
  std::vector<std::string> messages(20'000);
  for (size_t number = 0; number < messages.size(); ++number)
    messages[number].assign(number % 5000 == 3 ? 70'000 : number % 3, number % 2 ? 'a' : 'b');
  messages.emplace_back("bye");
  on_served = [&](const SocketPtr& socket) {
    for (const auto& message : messages) socket->send(message);
  };
  serve();
  connect([](const SocketPtr&) {});
  run_until_stopped(loop);
  EXPECT_TRUE(client_end.messages == messages);
}

TEST_F(Sockets, FlushBeforeClosingAndCutALongReasonBetweenLetters) {
  on_served = [](const SocketPtr& socket) {
    socket->send("a");
    socket->send("b");
    socket->close(std::string(122, 'x') + "é");
    socket->send("late");
  };
  serve();
  connect([](const SocketPtr&) {});
  run_until_stopped(loop);
  EXPECT_THAT(client_end.messages, testing::ElementsAre("a", "b"));
  EXPECT_EQ(client_end.reason, std::string(122, 'x'));
}

TEST_F(Sockets, CloseOnAnOversizedMessage) {
  serve({.message_bytes = 100});
  connect([](const SocketPtr& socket) { socket->send(std::string(101, 'x')); });
  run_until_stopped(loop);
  EXPECT_EQ(server_end.reason, "A message was over 100 bytes.");
}

TEST_F(Sockets, CloseOnTextThatIsNotUtf8) {
  serve();
  connect([](const SocketPtr& socket) { socket->send("\xff"); });
  run_until_stopped(loop);
  EXPECT_EQ(server_end.reason, "A message was not UTF-8.");
}

TEST_F(Sockets, KeepAQuietPeerThatAnswersPings) {
  serve({.silence = 400ms});
  connect([&](const SocketPtr& socket) {
    loop.after(900ms, [socket] { socket->send("bye"); }).detach();
  });
  run_until_stopped(loop);
  EXPECT_EQ(server_end.reason, "done");
}

TEST_F(Sockets, DropASilentPeer) {
  closings_awaited = 1;
  serve({.silence = 40ms});
  const RawClient client(server->port());
  client.send(raw_upgrade);
  run_until_stopped(loop);
  EXPECT_THAT(client.receive(), HasSubstr("s3pPLMBiTxaQ9kYGzzhZRbK+xOo="));
  EXPECT_EQ(server_end.reason, "The peer fell silent.");
}

TEST_F(Sockets, DropAPeerThatDoesNotRead) {
  closings_awaited = 1;
  Timer flood;
  on_served = [&](const SocketPtr& socket) {
    flood = loop.every(1ms, [socket] { socket->send(std::string(200'000, 'x')); });
  };
  serve();
  const RawClient client(server->port());
  client.send(raw_upgrade);
  run_until_stopped(loop);
  EXPECT_EQ(server_end.reason, "The peer reads too slowly.");
}

TEST_F(Sockets, CloseEvenIfThePeerNeverAgrees) {
  closings_awaited = 1;
  on_served = [](const SocketPtr& socket) { socket->close("go"); };
  serve({.handshake = 200ms});
  const RawClient client(server->port());
  client.send(raw_upgrade);
  run_until_stopped(loop);
  EXPECT_EQ(server_end.reason, "go");
}

TEST_F(Sockets, ReportARefusedUpgrade) {
  serve();
  std::string message;
  connect_socket(loop, "ws://" + server->address() + "/other", {},
                 [&](const Result<SocketPtr>& opened) {
                   if (!opened) message = opened.error().message;
                   loop.stop();
                 });
  run_until_stopped(loop);
  EXPECT_THAT(message, HasSubstr("status 404"));
}

TEST_F(Sockets, FallSilentWhenTheirServerIsDestroyedFromACallback) {
  closings_awaited = 1;
  on_served = [&](const SocketPtr& socket) {
    socket->on_message = [this, socket](std::string_view) {
      server.reset();
      EXPECT_FALSE(socket->is_open());
    };
  };
  serve();
  connect([](const SocketPtr& socket) { socket->send("stop"); });
  run_until_stopped(loop);
  EXPECT_TRUE(client_end.reason);
  EXPECT_FALSE(server_end.reason);
}

TEST_F(Sockets, ServeManyAtOnce) {
  constexpr int clients = 200;
  closings_awaited = 2 * clients;
  serve();
  for (int i = 0; i < clients; ++i) connect([](const SocketPtr& socket) { socket->send("bye"); });
  run_until_stopped(loop);
  EXPECT_EQ(std::ssize(client_end.messages), clients);
}

}  // namespace labyrinth::net
