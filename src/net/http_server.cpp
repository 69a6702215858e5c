#include "net/http_server.hpp"

#include <sys/resource.h>

#include "base/text.hpp"
#include "net/detail/site.hpp"
#include "net/detail/wire.hpp"

namespace labyrinth::net {
namespace {

using Endpoint = asio::ip::tcp::endpoint;

/// Beyond this many refusals under way, a new connection is closed without a word.
constexpr size_t most_turned_away = 64;
constexpr Duration accept_pause{50};

Result<Endpoint> parse_endpoint(std::string_view text) {
  const auto split = split_authority(text);
  if (!split || !split->port) {
    return fail("bad_address",
                "\"{}\" is not HOST:PORT with a port from 0 to 65535, such as 127.0.0.1:7777 or "
                "[::1]:7777.",
                printable(text));
  }
  if (equal_ignoring_case(split->host, "localhost")) {
    return Endpoint(asio::ip::address_v4::loopback(), *split->port);
  }
  ErrorCode error;
  const auto address = asio::ip::make_address(split->host, error);
  if (error) {
    return fail("bad_address", "\"{}\" is neither an IP address nor localhost.",
                printable(split->host));
  }
  return Endpoint(address, *split->port);
}

std::unexpected<Error> listening_failure(std::string_view address, ErrorCode error) {
  if (error == asio::error::address_in_use) {
    return fail("address_in_use", "Cannot listen on {}: the port is already in use.", address);
  }
  if (error == boost::system::errc::address_not_available) {
    return fail("cannot_listen", "Cannot listen on {}: this machine has no such address.", address);
  }
  return fail("cannot_listen", "Cannot listen on {}: {}.", address, error.message());
}

}  // namespace

struct HttpServer::State : std::enable_shared_from_this<State> {
  explicit State(asio::io_context& context) : acceptor(context), pause(context) {}

  ErrorCode open(const Endpoint& wanted) {
    ErrorCode error;
    acceptor.open(wanted.protocol(), error);
    if (!error) acceptor.set_option(asio::socket_base::reuse_address(true), error);
    if (!error) acceptor.bind(wanted, error);
    if (!error) acceptor.listen(asio::socket_base::max_listen_connections, error);
    if (!error) endpoint = acceptor.local_endpoint(error);
    return error;
  }

  void accept() {
    if (!acceptor.is_open()) return;
    acceptor.async_accept([self = shared_from_this()](ErrorCode error, Tcp tcp) {
      if (!self->acceptor.is_open()) return;
      if (error) return self->accept_later();
      self->accept();
      self->admit(std::move(tcp));
    });
  }

  // Out of files or memory, the client stays in the backlog, so trying again at once would spin.
  void accept_later() {
    pause.expires_after(accept_pause);
    pause.async_wait([self = shared_from_this()](ErrorCode /*error*/) { self->accept(); });
  }

  void admit(Tcp tcp) const {
    send_without_delay(tcp);
    if (site->served->size() < site->limits.connections) {
      serve_connection(std::move(tcp), site);
    } else if (site->turned_away->size() < most_turned_away) {
      turn_away(std::move(tcp), site);
    }
  }

  asio::basic_socket_acceptor<asio::ip::tcp, Executor> acceptor;
  Alarm pause;
  Endpoint endpoint;
  std::shared_ptr<Site> site;
};

Result<std::unique_ptr<HttpServer>> HttpServer::listen(EventLoop& loop, std::string_view address,
                                                       const HttpLimits& limits,
                                                       HttpHandlers handlers) {
  const auto endpoint = parse_endpoint(address);
  if (!endpoint) return std::unexpected(endpoint.error());
  raise_open_file_limit();
  auto state = std::make_shared<State>(loop.core().context);
  if (const ErrorCode error = state->open(*endpoint)) return listening_failure(address, error);
  state->site = std::make_shared<Site>(Site{limits, std::move(handlers)});
  state->accept();
  return std::make_unique<HttpServer>(std::move(state));
}

HttpServer::~HttpServer() {
  stop_listening();
  state_->site->served->abandon_all();
  state_->site->turned_away->abandon_all();
}

int HttpServer::port() const {
  return state_->endpoint.port();
}

std::string HttpServer::address() const {
  const auto host = state_->endpoint.address();
  return host.is_v6() ? fmt::format("[{}]:{}", host.to_string(), port())
                      : fmt::format("{}:{}", host.to_string(), port());
}

bool HttpServer::is_loopback() const {
  return state_->endpoint.address().is_loopback();
}

size_t HttpServer::connections() const {
  return state_->site->served->size();
}

void HttpServer::stop_listening() {
  ErrorCode ignored;
  state_->acceptor.close(ignored);
}

size_t raise_open_file_limit() {
  rlimit limit{};
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return 0;
  const rlimit raised{limit.rlim_max, limit.rlim_max};
  return setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur;
}

}  // namespace labyrinth::net
