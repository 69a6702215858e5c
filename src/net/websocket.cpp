#include <boost/asio/post.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <list>

#include "base/text.hpp"
#include "net/client.hpp"
#include "net/detail/dial.hpp"
#include "net/detail/site.hpp"

namespace labyrinth::net {

// Beast finds these by their arguments. A closed WebSocket needs no farewell from TLS too.
template <class Handler>
void async_teardown(boost::beast::role_type role, Link& link, Handler&& handler) {
  boost::beast::websocket::async_teardown(role, link.tcp(), std::forward<Handler>(handler));
}

inline void beast_close_socket(Link& link) {
  close_quietly(link);
}

namespace {

namespace beast = boost::beast;
namespace websocket = beast::websocket;

using OpenHandler = std::function<void(Result<SocketPtr>)>;

/// A buffer that a long message has grown past this is given back.
constexpr size_t resting_buffer = 4096;

std::string_view fit_for_close_frame(std::string_view reason) {
  reason = reason.substr(0, websocket::reason_string::static_capacity);
  while (!is_utf8(reason)) reason.remove_suffix(1);
  return reason;
}

/// Both ends are this one class, so that Beast's templates are instantiated once.
class WebSocket final : public Socket,
                        public Connection,
                        public std::enable_shared_from_this<WebSocket> {
 public:
  WebSocket(Link link, std::shared_ptr<Roster> roster, const SocketLimits& limits)
      : Connection(std::move(roster)),
        stream_(std::move(link)),
        close_alarm_(stream_.get_executor()),
        limits_(limits) {
    stream_.set_option(websocket::stream_base::timeout{limits.handshake, limits.silence, true});
    stream_.read_message_max(limits.message_bytes);
    stream_.auto_fragment(false);
  }

  void accept(const Headers& headers, OpenHandler on_open) {
    beast::http::request<beast::http::empty_body> request(beast::http::verb::get, "/", 11);
    for (const auto& [name, value] : headers) request.insert(name, value);
    stream_.set_option(websocket::stream_base::decorator([](websocket::response_type& response) {
      response.set(beast::http::field::server, "labyrinth");
    }));
    stream_.async_accept(
        request, [self = shared_from_this(), on_open = std::move(on_open)](ErrorCode error) {
          if (error) return self->abandon();
          self->open(on_open);
        });
  }

  void handshake(const Url& url, const Headers& headers, OpenHandler on_open) {
    stream_.set_option(
        websocket::stream_base::decorator([headers](websocket::request_type& request) {
          for (const auto& [name, value] : headers) request.set(name, value);
        }));
    auto response = std::make_shared<websocket::response_type>();
    stream_.async_handshake(
        *response, url.authority, url.target,
        [self = shared_from_this(), response, url, on_open = std::move(on_open)](ErrorCode error) {
          if (!error) return self->open(on_open);
          self->abandon();
          if (error == beast::error::timeout) {
            return on_open(fail("timeout", "{} did not answer within {}.", url.authority,
                                in_words(self->limits_.handshake)));
          }
          const std::string cause = error == websocket::error::upgrade_declined
                                        ? fmt::format("status {}", response->result_int())
                                        : error.message();
          on_open(
              fail("upgrade_refused", "{} did not open a WebSocket: {}.", url.authority, cause));
        });
  }

  void send(std::string text) override {
    if (!is_open()) return;
    if (!queue_.empty()) waiting_bytes_ += weight_of(text);
    if (waiting_bytes_ > limits_.queued_bytes) return cut("The peer reads too slowly.");
    queue_.push_back(std::move(text));
    if (queue_.size() > 1) return;
    // Not at once, as a reply comes with a view and events, and a packet costs more than its bytes.
    asio::post(stream_.get_executor(), [self = shared_from_this()] {
      if (self->is_on_roster()) self->write_next();
    });
  }

  void close(std::string_view reason) override {
    if (is_open()) begin_closing(websocket::close_code::normal, reason);
  }

  void close_with(uint16_t code, std::string_view reason) override {
    if (is_open()) begin_closing(static_cast<websocket::close_code>(code), reason);
  }

  bool is_open() const override { return is_on_roster() && !reason_; }
  uint16_t peer_code() const override { return stream_.reason().code; }

  void abandon() override {
    const auto self = shared_from_this();  // A callback may be what holds it.
    leave_roster();
    close_quietly(stream_.next_layer());
    close_alarm_.cancel();
    // Beast's own alarm would linger otherwise.
    stream_.set_option(websocket::stream_base::timeout{websocket::stream_base::none(),
                                                       websocket::stream_base::none(), false});
    on_close = nullptr;
    if (!is_delivering_) on_message = nullptr;
  }

 private:
  /// Even an empty message takes memory.
  static size_t weight_of(const std::string& text) { return text.size() + sizeof(std::string); }

  void open(const OpenHandler& on_open) {
    if (!is_on_roster()) return;
    read();
    on_open(shared_from_this());
  }

  void read() {
    stream_.async_read(input_, [self = shared_from_this()](ErrorCode error, size_t /*size*/) {
      if (!self->is_on_roster()) return;
      if (error) return self->finish(error);
      self->deliver();
    });
  }

  void deliver() {
    if (is_open() && !stream_.got_text()) {
      begin_closing(websocket::close_code::unknown_data, "Only text messages are understood.");
    }
    if (is_open() && on_message) {
      is_delivering_ = true;
      on_message({static_cast<const char*>(input_.data().data()), input_.size()});
      is_delivering_ = false;
    }
    if (!is_on_roster()) return abandon();
    input_.clear();
    if (input_.capacity() > resting_buffer) input_.shrink_to_fit();
    read();
  }

  void write_next() {
    if (queue_.size() > 1) stream_.next_layer().expect_more();
    stream_.async_write(asio::const_buffer(asio::buffer(queue_.front())),
                        [self = shared_from_this()](ErrorCode error, size_t /*size*/) {
                          // The pending read fails too, and knows the cause better.
                          if (!error && self->is_on_roster()) self->on_written();
                        });
  }

  void on_written() {
    queue_.pop_front();
    if (!queue_.empty()) {
      waiting_bytes_ -= weight_of(queue_.front());
      write_next();
    } else if (reason_) {
      send_close_frame();
    }
  }

  void begin_closing(websocket::close_code code, std::string_view reason) {
    close_code_ = code;
    reason_ = reason;
    close_alarm_.expires_after(limits_.handshake);
    close_alarm_.async_wait([self = shared_from_this()](ErrorCode error) {
      if (!error) close_quietly(self->stream_.next_layer());
    });
    if (queue_.empty()) send_close_frame();
  }

  void send_close_frame() {
    if (!stream_.is_open()) return;
    stream_.async_close({close_code_, fit_for_close_frame(*reason_)},
                        [self = shared_from_this()](ErrorCode /*error*/) {});
  }

  /// Closes with no handshake. The pending read then fails and reports it.
  void cut(std::string_view reason) {
    reason_ = reason;
    close_quietly(stream_.next_layer());
  }

  std::string explain(ErrorCode error) const {
    if (error == websocket::error::closed) {
      return {stream_.reason().reason.data(), stream_.reason().reason.size()};
    }
    if (error == websocket::error::message_too_big) {
      return fmt::format("A message was over {} bytes.", limits_.message_bytes);
    }
    if (error == websocket::error::bad_frame_payload) return "A message was not UTF-8.";
    if (error == beast::error::timeout) return "The peer fell silent.";
    return fmt::format("The connection was lost: {}.", error.message());
  }

  void finish(ErrorCode error) {
    const std::string reason = reason_ ? *reason_ : explain(error);
    const auto report = std::move(on_close);
    abandon();
    if (report) report(reason);
  }

  // Without compression, whose state would be most of a connection's memory.
  websocket::stream<Link, false> stream_;
  Alarm close_alarm_;
  SocketLimits limits_;
  beast::flat_buffer input_;
  std::list<std::string> queue_;  ///< The first is being written.
  size_t waiting_bytes_ = 0;
  std::optional<std::string> reason_;  ///< Set once this end has decided to close.
  websocket::close_code close_code_ = websocket::close_code::normal;
  bool is_delivering_ = false;
};

}  // namespace

void accept_socket(Tcp tcp, Request request, const std::shared_ptr<Site>& site) {
  const Headers headers = request.headers;
  std::make_shared<WebSocket>(Link(std::move(tcp)), site->served, site->limits.socket)
      ->accept(headers, [site, request = std::move(request)](Result<SocketPtr> socket) {
        site->handlers.on_socket(request, std::move(*socket));
      });
}

void connect_socket(EventLoop& loop, std::string_view url, const Headers& headers,
                    std::function<void(Result<SocketPtr>)> on_open, const SocketLimits& limits) {
  auto parsed = parse_url(url);
  if (const auto checked = check_headers(headers); !checked)
    parsed = std::unexpected(checked.error());
  if (!parsed) {
    return loop.post([on_open = std::move(on_open), error = parsed.error()] {
      on_open(std::unexpected(error));
    });
  }
  dial(loop, *parsed, limits.handshake,
       [roster = loop.core().client_sockets, target = *parsed, headers, limits,
        on_open = std::move(on_open)](Result<Link> link) {
         if (!link) return on_open(std::unexpected(link.error()));
         std::make_shared<WebSocket>(std::move(*link), roster, limits)
             ->handshake(target, headers, on_open);
       });
}

}  // namespace labyrinth::net
