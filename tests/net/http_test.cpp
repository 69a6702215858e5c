#include <sys/resource.h>

#include "net/harness.hpp"

namespace labyrinth::net {
namespace {

HttpHandlers echoing() {
  return {
      .on_request =
          [](const Request& request, const Responder& respond) {
            respond({200,
                     {{"X-Peer", request.peer}, {"X-Note", std::string(request.header("x-note"))}},
                     fmt::format("<{} {} {} {}>", request.method, request.path, request.query,
                                 request.body)});
          },
      .on_error = [](int status,
                     const Error& error) { return Response{status, {}, "{" + error.code + "}"}; }};
}

std::string reply_to(const BackgroundServer& server, std::string_view bytes) {
  const RawClient client(server.port());
  client.send(bytes);
  return client.receive();
}

}  // namespace

TEST(Http, CarriesARequestAndItsResponse) {
  const BackgroundServer server(echoing());
  const auto response =
      http_request(server.url("/a%20b?x=1"), "POST", {{"X-Note", "hi"}}, "body").value();
  EXPECT_EQ(response.status, 200);
  EXPECT_EQ(response.body, "<POST /a b x=1 body>");
  EXPECT_EQ(response.header("x-note"), "hi");
  EXPECT_EQ(response.header("x-peer"), "127.0.0.1");
  EXPECT_THAT(std::string(response.header("Date")),
              testing::MatchesRegex("..., .. ... .... ..:..:.. GMT"));
  EXPECT_EQ(http_request(fmt::format("http://localhost:{}", server.port())).value().body,
            "<GET /  >");
}

TEST(Http, CarriesLargeBodies) {
  const BackgroundServer server(echoing(), {.body_bytes = 5'000'000});
  const std::string body(5'000'000, 'x');
  EXPECT_TRUE(http_request(server.url(), "PUT", {}, body).value().body == "<PUT /  " + body + ">");
}

TEST(Http, DecodesQueryParameters) {
  const Request request{.query = "a=1&na%6De=x+y%26&flag&bad=%g1"};
  EXPECT_EQ(request.parameter("name"), "x y&");
  EXPECT_EQ(request.parameter("flag"), "");
  EXPECT_FALSE(request.parameter("bad"));
  EXPECT_FALSE(request.parameter("absent"));
}

TEST(Http, AnswersHeadWithoutABody) {
  const BackgroundServer server(echoing());
  const auto response = http_request(server.url(), "HEAD").value();
  EXPECT_EQ(response.header("Content-Length"), "9");
  EXPECT_THAT(reply_to(server, "HEAD / HTTP/1.0\r\n\r\n"), testing::EndsWith("\r\n\r\n"));
}

TEST(Http, KeepsAliveThroughPipelinedAndChunkedRequests) {
  const BackgroundServer server(echoing());
  EXPECT_THAT(
      reply_to(
          server,
          "GET /1 HTTP/1.1\r\n\r\n"
          "POST /2 HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n2\r\nab\r\n1\r\nc\r\n0\r\n\r\n"
          "GET /3 HTTP/1.1\r\nConnection: close\r\n\r\n"),
      testing::ContainsRegex("<GET /1  >.*<POST /2  abc>.*<GET /3  >"));
}

TEST(Http, ReadsARequestThatTricklesIn) {
  const BackgroundServer server(echoing());
  const RawClient client(server.port());
  for (const char& byte : std::string_view("POST / HTTP/1.1\r\nContent-Length: 2\r\n\r\nok")) {
    client.send({&byte, 1});
    std::this_thread::sleep_for(1ms);
  }
  EXPECT_THAT(client.receive(">"), HasSubstr("<POST /  ok>"));
}

TEST(Http, InvitesAnExpectedBodyOnlyIfItFits) {
  const BackgroundServer server(echoing(), {.body_bytes = 10});
  const RawClient client(server.port());
  client.send("POST / HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: 2\r\n\r\n");
  EXPECT_EQ(client.receive("\r\n\r\n"), "HTTP/1.1 100 Continue\r\n\r\n");
  client.send("ok");
  EXPECT_THAT(client.receive(">"), HasSubstr("<POST /  ok>"));
  client.send("POST / HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: 11\r\n\r\n");
  EXPECT_THAT(client.receive(), StartsWith("HTTP/1.1 413"));
}

TEST(Http, DeliversA413ToAClientThatSendsEverythingFirst) {
  const BackgroundServer server(echoing());
  const std::string body(20'000'000, 'x');
  EXPECT_THAT(reply_to(server, "POST / HTTP/1.1\r\nContent-Length: 20000000\r\n\r\n" + body),
              HasSubstr("{body_too_large}"));
  EXPECT_THAT(
      reply_to(server, "POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n1312d00\r\n" + body),
      HasSubstr("{body_too_large}"));
  EXPECT_EQ(http_request(server.url(), "POST", {}, body).value().status, 413);
}

TEST(Http, RefusesMalformedRequests) {
  const BackgroundServer server(echoing());
  for (const char* request :
       {"nonsense\r\n\r\n", "\x16\x03\x01\x02", "GET /%zz HTTP/1.1\r\n\r\n",
        "GET /%00 HTTP/1.1\r\n\r\n", "GET x HTTP/1.1\r\n\r\n",
        "POST / HTTP/1.1\r\nContent-Length: -1\r\n\r\n",
        "POST / HTTP/1.1\r\nTransfer-Encoding: gzip\r\n\r\n",
        "POST / HTTP/1.1\r\nContent-Length: 1\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n\r\n"}) {
    EXPECT_THAT(reply_to(server, request),
                testing::AllOf(StartsWith("HTTP/1.1 400"), HasSubstr("{bad_request}")))
        << request;
  }
}

TEST(Http, RefusesOversizedHeaders) {
  const BackgroundServer server(echoing());
  const std::string filler(100'000, 'x');
  std::string many;
  for (int i = 0; i < 3000; ++i) many += "A: bcdefg\r\n";
  for (const std::string& request :
       {"GET /" + filler, "GET / HTTP/1.1\r\nA: " + filler, "GET / HTTP/1.1\r\n" + many + "\r\n",
        "POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n1;" + filler}) {
    EXPECT_THAT(reply_to(server, request), HasSubstr("{headers_too_large}"));
  }
}

TEST(Http, TimesOutIdleAndSlowClients) {
  const BackgroundServer impatient(echoing(), {.idle = 30ms});
  EXPECT_EQ(RawClient(impatient.port()).receive(), "");
  BackgroundServer server(echoing(), {.slow_request = 30ms});
  const RawClient slow(server.port());
  slow.send("GET / HT");
  EXPECT_THAT(slow.receive(), HasSubstr("{request_timeout}"));
  EXPECT_TRUE(server.settles_at_connections(0));
}

TEST(Http, WaitsForALateAnswerAndTakesOnlyTheFirst) {
  EventLoop* loop = nullptr;
  BackgroundServer server({.on_request =
                               [&](const Request& request, const Responder& respond) {
                                 loop->after(250ms,
                                             [respond, path = request.path] {
                                               respond({.body = path + ">"});
                                               respond({.body = "again>"});
                                             })
                                     .detach();
                               }},
                          {.slow_request = 100ms});
  server.loop.post([&] { loop = &server.loop; });
  const RawClient client(server.port());
  client.send("GET /1 HTTP/1.1\r\n\r\nGET /2 HTTP/1.1\r\n\r\n");
  EXPECT_THAT(client.receive(">"), testing::EndsWith("/1>"));
  EXPECT_THAT(client.receive(">"), testing::EndsWith("/2>"));
  EXPECT_EQ(http_request(server.url(), "GET", {}, {}, 20ms).error().code, "timeout");
}

TEST(Http, SendsA500ForNoAnswerOrAnUnsendableOne) {
  const BackgroundServer server(
      {.on_request = [](const Request& request, const Responder& respond) {
        if (request.path != "/") respond({302, {{"Location", request.path}}});
      }});
  EXPECT_EQ(http_request(server.url()).value().status, 500);
  EXPECT_EQ(http_request(server.url("/a%0d%0aB:c")).value().status, 500);
}

TEST(Http, TurnsAwayConnectionsOverTheLimit) {
  BackgroundServer server(echoing(), {.connections = 1});
  {
    const RawClient first(server.port());
    const auto refusal = http_request(server.url()).value();
    EXPECT_EQ(refusal.status, 503);
    EXPECT_EQ(refusal.body, "{too_many_connections}");
  }
  ASSERT_TRUE(server.settles_at_connections(0));
  EXPECT_EQ(http_request(server.url()).value().status, 200);
}

TEST(Http, AcceptsAgainAfterRunningOutOfFiles) {
#ifdef __SANITIZE_ADDRESS__
  GTEST_SKIP() << "The sanitizers need spare files of their own; the plain build runs this.";
#endif
  EventLoop loop;
  HttpHandlers handlers{.on_request = [&](const Request&, const Responder&) { loop.stop(); }};
  const auto server = HttpServer::listen(loop, "127.0.0.1:0", {}, handlers).value();
  const RawClient client(server->port());
  client.send("GET / HTTP/1.1\r\n\r\n");
  rlimit limit{};
  ASSERT_EQ(getrlimit(RLIMIT_NOFILE, &limit), 0);
  const Timer relief = loop.after(120ms, [&] {
    raise_open_file_limit();
    EXPECT_EQ(server->connections(), 0U);
  });
  limit.rlim_cur = 0;
  ASSERT_EQ(setrlimit(RLIMIT_NOFILE, &limit), 0);
  run_until_stopped(loop);
  EXPECT_EQ(server->connections(), 1U);
}

TEST(Http, SaysWhyItCannotListen) {
  EventLoop loop;
  const auto listen = [&](const std::string& address) {
    return HttpServer::listen(loop, address, {}, {});
  };
  for (const char* address : {"", "7777", ":7777", "127.0.0.1", "127.0.0.1:", "127.0.0.1:65536",
                              "127.0.0.1:-1", "127.0.0.1:80x", "::1:80", "[::1", "nowhere:80"}) {
    const auto result = listen(address);
    ASSERT_FALSE(result) << address;
    EXPECT_EQ(result.error().code, "bad_address");
  }
  const auto first = listen("localhost:0").value();
  EXPECT_TRUE(first->is_loopback());
  EXPECT_EQ(listen(first->address()).error().code, "address_in_use");
  first->stop_listening();
  EXPECT_EQ(http_request("http://" + first->address()).error().code, "cannot_connect");
  EXPECT_TRUE(listen(first->address()));
}

TEST(Http, ListensOnIpv6) {
  EventLoop loop;
  const auto server = HttpServer::listen(loop, "[::1]:0", {}, {});
  if (!server && server.error().code == "cannot_listen") GTEST_SKIP() << server.error().message;
  EXPECT_THAT(server.value()->address(), StartsWith("[::1]:"));
  EXPECT_TRUE(server.value()->is_loopback());
}

TEST(Http, ClientRefusesWhatItCannotSend) {
  const BackgroundServer server(echoing());
  for (const std::string& url :
       {std::string("http://"), server.url().substr(7), server.url("/a b"), server.url("x/")}) {
    EXPECT_EQ(http_request(url).error().code, "bad_url") << url;
  }
  EXPECT_EQ(http_request(server.url(), "GET", {{"A", "b\r\nC: d"}}).error().code, "bad_request");
}

}  // namespace labyrinth::net
