#include <boost/asio/post.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>

#include "net/detail/site.hpp"
#include "net/detail/wire.hpp"

namespace labyrinth::net {
namespace {

namespace http = boost::beast::http;

constexpr size_t small_read = 2048;
constexpr size_t large_read = size_t{16} * 1024;
/// Beast throws on a field of 64 KiB, which this and one more read cannot add up to.
constexpr size_t header_ceiling = size_t{32} * 1024;
constexpr Duration turned_away_linger{1000};

std::string peer_address(const Tcp& tcp) {
  ErrorCode ignored;
  const auto address = tcp.remote_endpoint(ignored).address();
  if (address.is_v6() && address.to_v6().is_v4_mapped()) {
    return asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6()).to_string();
  }
  return address.to_string();
}

/// Reads a request, waits for its answer, writes that, and starts over. Beast only parses here:
/// its own reading and writing would triple the time to compile this file.
class HttpConnection final : public Connection,
                             public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(Tcp tcp, std::shared_ptr<Site> site, std::shared_ptr<Roster> roster)
      : Connection(std::move(roster)),
        tcp_(std::move(tcp)),
        alarm_(tcp_.get_executor(), Clock::time_point::max()),
        site_(std::move(site)),
        peer_(peer_address(tcp_)),
        linger_(limits().slow_request) {}

  void await_request() {
    if (input_.size() == 0 && input_.capacity() > small_read) input_.shrink_to_fit();
    parser_.emplace();
    parser_->header_limit(static_cast<uint32_t>(header_limit()));
    parser_->body_limit(limits().body_bytes);
    request_ = {.peer = peer_};
    header_size_ = 0;
    is_head_ = false;
    enter(Phase::idle, limits().idle);
    parse();
  }

  void turn_away() {
    linger_ = turned_away_linger;
    refuse(503, "too_many_connections", "The server is full. Try again shortly.");
  }

  void respond(const Response& response) {
    if (!is_on_roster()) return;
    if (response.status < 200 || response.status > 599 || !check_headers(response.headers)) {
      return refuse(500, "internal_error", "The server made a response that it cannot send.");
    }
    write(format_response(response, keep_alive_, !is_head_), Phase::responding);
  }

  void give_up_waiting() { refuse(500, "internal_error", "The server did not answer."); }

  Executor executor() { return tcp_.get_executor(); }

  void abandon() override {
    leave_roster();
    close_quietly(tcp_);
    alarm_.cancel();
  }

 private:
  enum class Phase { idle, receiving, inviting_body, handling, responding, lingering };

  const HttpLimits& limits() const { return site_->limits; }
  size_t header_limit() const { return std::min(limits().header_bytes, header_ceiling); }

  // The alarm is moved only when it would be late, so a busy connection seldom touches it.
  void enter(Phase phase, Duration allowed) {
    phase_ = phase;
    deadline_ = Clock::now() + allowed;
    if (deadline_ < alarm_.expiry()) set_alarm();
  }

  void set_alarm() {
    alarm_.expires_at(deadline_);
    alarm_.async_wait([self = shared_from_this()](ErrorCode error) {
      if (!error && self->is_on_roster()) self->on_alarm();
    });
  }

  void on_alarm() {
    if (Clock::now() >= deadline_) {
      if (phase_ != Phase::receiving) return abandon();
      refuse(408, "request_timeout",
             fmt::format("The request took over {} to arrive.", in_words(limits().slow_request)));
    }
    // This wait also keeps the connection alive while a handler has the request.
    set_alarm();
  }

  void read() {
    if (std::exchange(is_reading_, true)) return;
    const bool expects_much = phase_ == Phase::lingering || parser_->is_header_done();
    tcp_.async_read_some(input_.prepare(expects_much ? large_read : small_read),
                         [self = shared_from_this()](ErrorCode error, size_t size) {
                           self->is_reading_ = false;
                           if (self->is_on_roster()) self->on_read(error, size);
                         });
  }

  void on_read(ErrorCode error, size_t size) {
    if (error == asio::error::eof && phase_ == Phase::receiving) {
      return refuse(400, "bad_request", "The request ended before it was whole.");
    }
    if (error) return abandon();
    if (phase_ == Phase::lingering) return read();
    if (phase_ == Phase::responding) return;
    input_.commit(size);
    parse();
  }

  void parse() {
    if (phase_ == Phase::idle && input_.size() > 0) enter(Phase::receiving, limits().slow_request);
    while (!parser_->is_done()) {
      if (input_.size() == 0) return read();
      const bool in_header = !parser_->is_header_done();
      ErrorCode error;
      const size_t used = parser_->put(input_.data(), error);
      input_.consume(used);
      if (in_header) header_size_ += used;
      // Beast's own limit covers neither the header as a whole nor chunk lines and trailers.
      const size_t unparsed = error == http::error::need_more ? input_.size() : 0;
      if ((in_header ? header_size_ : 0) + unparsed > header_limit())
        error = http::error::header_limit;
      if (error == http::error::need_more) return read();
      if (error) return refuse_unparsable(error);
      if (in_header && parser_->is_header_done() && !on_header()) return;
    }
    dispatch();
  }

  /// Returns whether to go straight on to the body.
  bool on_header() {
    const auto& message = parser_->get();
    is_head_ = message.method() == http::verb::head;
    request_.method = is_head_ ? "GET" : std::string(message.method_string());
    for (const auto& field : message) {
      request_.headers.push_back({std::string(field.name_string()), std::string(field.value())});
    }
    if (!read_target(message.target(), request_)) {
      refuse(400, "bad_request", "The request's path is malformed.");
      return false;
    }
    const auto encodings = message.count(http::field::transfer_encoding);
    if (encodings > 1 ||
        (encodings == 1 && !equal_ignoring_case(request_.header("Transfer-Encoding"), "chunked"))) {
      refuse(400, "bad_request", "The only transfer encoding understood is chunked.");
      return false;
    }
    if (parser_->is_done() || message.version() < 11 ||
        !equal_ignoring_case(request_.header("Expect"), "100-continue")) {
      return true;
    }
    write("HTTP/1.1 100 Continue\r\n\r\n", Phase::inviting_body);
    return false;
  }

  bool asks_for_socket() const {
    const auto& message = parser_->get();
    return message.method() == http::verb::get && message.version() == 11 &&
           http::token_list(message[http::field::upgrade]).exists("websocket") &&
           http::token_list(message[http::field::connection]).exists("upgrade");
  }

  void dispatch() {
    request_.body = std::move(parser_->get().body());
    keep_alive_ = parser_->keep_alive();
    phase_ = Phase::handling;
    deadline_ = Clock::time_point::max();
    const HttpHandlers& handlers = site_->handlers;
    if (handlers.on_socket && asks_for_socket() &&
        (!handlers.accepts_socket || handlers.accepts_socket(request_))) {
      return upgrade();
    }
    if (!handlers.on_request) return give_up_waiting();
    handlers.on_request(std::move(request_), make_responder());
  }

  Responder make_responder();

  void upgrade() {
    constexpr size_t key_length = 24;
    if (!is_on_roster()) return;
    if (request_.header("Sec-WebSocket-Version") != "13" || request_.header("Host").empty() ||
        request_.header("Sec-WebSocket-Key").size() != key_length) {
      return refuse(400, "bad_request", "A WebSocket needs a host, a key and version 13.");
    }
    accept_socket(std::move(tcp_), std::move(request_), site_);
    abandon();
  }

  void refuse_unparsable(ErrorCode error) {
    if (error == http::error::body_limit) {
      refuse(413, "body_too_large",
             fmt::format("The request's body is over {} bytes.", limits().body_bytes));
    } else if (error == http::error::header_limit) {
      refuse(431, "headers_too_large",
             fmt::format("The request's headers are over {} bytes.", header_limit()));
    } else {
      refuse(400, "bad_request",
             fmt::format("The request is not valid HTTP: {}.", error.message()));
    }
  }

  void refuse(int status, std::string code, std::string message) {
    if (!is_on_roster()) return;
    Response response{status, {{"Content-Type", "text/plain; charset=utf-8"}}, message + "\n"};
    if (const auto& on_error = site_->handlers.on_error) {
      Response worded = on_error(status, {std::move(code), std::move(message)});
      if (check_headers(worded.headers)) response = std::move(worded);
      response.status = status;
    }
    keep_alive_ = false;
    respond(response);
  }

  void write(std::string bytes, Phase phase) {
    output_ = std::move(bytes);
    phase_ = phase;
    write_from(0);
  }

  void write_from(size_t offset) {
    enter(phase_, limits().idle);
    tcp_.async_write_some(asio::buffer(output_) + offset,
                          [self = shared_from_this(), offset](ErrorCode error, size_t size) {
                            if (error || !self->is_on_roster()) return self->abandon();
                            self->on_written(offset + size);
                          });
  }

  void on_written(size_t total) {
    if (total < output_.size()) return write_from(total);
    std::string().swap(output_);
    if (phase_ == Phase::inviting_body) {
      enter(Phase::receiving, limits().slow_request);
      return parse();
    }
    if (keep_alive_) return await_request();
    // Closing with input unread would reset the connection, and the client would lose the response.
    ErrorCode ignored;
    tcp_.shutdown(Tcp::shutdown_send, ignored);
    enter(Phase::lingering, linger_);
    read();
  }

  Tcp tcp_;
  Alarm alarm_;
  std::shared_ptr<Site> site_;
  std::string peer_;
  Duration linger_;
  Phase phase_ = Phase::idle;
  Clock::time_point deadline_;
  boost::beast::flat_buffer input_;
  std::string output_;
  std::optional<http::request_parser<http::string_body>> parser_;
  Request request_;
  size_t header_size_ = 0;
  bool is_reading_ = false;
  bool is_head_ = false;
  bool keep_alive_ = false;
};

/// Shared by the copies of a responder, so that a request gets exactly one answer.
class OwedAnswer {
 public:
  explicit OwedAnswer(std::weak_ptr<HttpConnection> connection)
      : connection_(std::move(connection)) {}
  OwedAnswer(const OwedAnswer&) = delete;
  OwedAnswer& operator=(const OwedAnswer&) = delete;

  ~OwedAnswer() {
    auto connection = connection_.lock();
    if (!connection) return;
    const Executor executor = connection->executor();
    asio::post(executor, [waiting = std::move(connection)] { waiting->give_up_waiting(); });
  }

  void give(const Response& response) {
    if (const auto connection = std::exchange(connection_, {}).lock())
      connection->respond(response);
  }

 private:
  std::weak_ptr<HttpConnection> connection_;
};

Responder HttpConnection::make_responder() {
  return [owed = std::make_shared<OwedAnswer>(weak_from_this())](const Response& response) {
    owed->give(response);
  };
}

}  // namespace

void serve_connection(Tcp tcp, const std::shared_ptr<Site>& site) {
  std::make_shared<HttpConnection>(std::move(tcp), site, site->served)->await_request();
}

void turn_away(Tcp tcp, const std::shared_ptr<Site>& site) {
  std::make_shared<HttpConnection>(std::move(tcp), site, site->turned_away)->turn_away();
}

}  // namespace labyrinth::net
