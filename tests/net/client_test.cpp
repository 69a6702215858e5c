#include "net/harness.hpp"

namespace labyrinth::net {
namespace {

struct Parrot {
  explicit Parrot(const HttpLimits& limits = {})
      : server(HttpServer::listen(loop, "127.0.0.1:0", limits,
                                  {.on_request =
                                       [this](Request request, const Responder& respond) {
                                         most_connections =
                                             std::max(most_connections, server->connections());
                                         respond({200, {}, std::move(request.body)});
                                       }})
                   .value()) {}

  /// Sends `count` requests at once, each of which must get its own answer.
  void converse(HttpClient& client, int count) {
    int left = count;
    for (int each = 0; each < count; ++each) {
      client.send("http://" + server->address(), "POST", {}, std::to_string(each),
                  [&, each](const Result<Response>& response) {
                    EXPECT_EQ(response ? response->body : response.error().message,
                              std::to_string(each));
                    if (--left == 0) loop.stop();
                  });
    }
    run_until_stopped(loop);
  }

  EventLoop loop;
  std::unique_ptr<HttpServer> server;
  size_t most_connections = 0;
};

TEST(HttpClient, SharesAFewConnectionsAmongManyRequests) {
  Parrot parrot;
  HttpClient client(parrot.loop, {.connections = 3});
  parrot.converse(client, 50);
  EXPECT_EQ(parrot.most_connections, 3);
  EXPECT_EQ(parrot.server->connections(), 3);
}

TEST(HttpClient, ReplacesAConnectionThatTheServerClosed) {
  Parrot parrot({.idle = 20ms});
  HttpClient client(parrot.loop, {});
  parrot.converse(client, 1);
  const Timer watch = parrot.loop.every(5ms, [&, quiet = 0]() mutable {
    if (parrot.server->connections() == 0 && ++quiet == 2) parrot.loop.stop();
  });
  run_until_stopped(parrot.loop);
  parrot.converse(client, 1);
}

TEST(HttpClient, CallsNobodyOnceItIsGone) {
  Parrot parrot;
  for (const std::string& url : {"http://" + parrot.server->address(), std::string("nonsense")}) {
    HttpClient(parrot.loop, {}).send(url, "GET", {}, {}, [](const auto&) { ADD_FAILURE(); });
  }
  HttpClient client(parrot.loop, {});
  parrot.converse(client, 2);
}

TEST(HttpClient, RefusesAPeerThatDoesNotSpeakTls) {
  const BackgroundServer server({.on_request = [](const Request&, const Responder&) {}});
  EXPECT_EQ(http_request(fmt::format("https://127.0.0.1:{}", server.port())).error().code,
            "tls_refused");
}

}  // namespace
}  // namespace labyrinth::net
