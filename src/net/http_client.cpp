#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>
#include <deque>
#include <map>

#include "net/client.hpp"
#include "net/detail/dial.hpp"

namespace labyrinth::net {
namespace {

namespace http = boost::beast::http;

constexpr uint32_t response_header_limit = 32 * 1024;
constexpr size_t response_read = size_t{16} * 1024;

struct Errand {
  std::string request;
  bool is_head = false;
  HttpClient::Answered on_answer;
};

class Line;

/// The connections to one scheme, host and port, and the requests that wait for one.
struct Origin {
  Url url;
  std::deque<Errand> waiting;
  std::vector<std::shared_ptr<Line>> lines;
};

/// One connection, which runs its origin's errands one after another.
class Line : public std::enable_shared_from_this<Line> {
 public:
  Line(EventLoop& loop, Origin& origin, const ClientLimits& limits)
      : loop_(loop), origin_(&origin), limits_(limits) {}

  /// Gives waiting errands to idle lines, and opens more if there is room.
  static void assign(EventLoop& loop, Origin& origin, const ClientLimits& limits) {
    while (!origin.waiting.empty()) {
      auto line =
          std::ranges::find_if(origin.lines, [](const auto& each) { return !each->errand_; });
      if (line == origin.lines.end()) {
        if (origin.lines.size() >= limits.connections) return;
        line = origin.lines.insert(line, std::make_shared<Line>(loop, origin, limits));
      }
      (*line)->begin(std::move(origin.waiting.front()));
      origin.waiting.pop_front();
    }
  }

  /// Closes at once, calling nobody back.
  void abandon() {
    origin_ = nullptr;
    deadline_.cancel();
    errand_.reset();
    if (link_) close_quietly(*link_);
  }

 private:
  void begin(Errand errand) {
    request_ = std::move(errand.request);
    errand_ = std::move(errand);
    expect_response();
    deadline_ = loop_.after(limits_.timeout, [this] {
      finish(fail("timeout", "{} did not answer within {}.", origin_->url.authority,
                  in_words(limits_.timeout)));
    });
    if (link_) return write_from(0);
    dial(loop_, origin_->url, limits_.timeout, [self = shared_from_this()](Result<Link> dialled) {
      if (!self->origin_) return;
      if (!dialled) return self->finish(std::unexpected(dialled.error()));
      self->link_.emplace(std::move(*dialled));
      // Both at once, since a server may refuse a request before it has all of it.
      self->write_from(0);
      self->read();
    });
  }

  void write_from(size_t offset) {
    is_written_ = offset == request_.size();
    if (is_written_) return;
    link_->async_write_some(asio::buffer(request_) + offset,
                            [self = shared_from_this(), offset](ErrorCode error, size_t size) {
                              if (!error && self->origin_) self->write_from(offset + size);
                            });
  }

  void expect_response() {
    parser_.emplace();
    parser_->header_limit(response_header_limit);
    parser_->body_limit(limits_.body_bytes);
    parser_->skip(errand_->is_head);
  }

  /// An idle line reads too, so that it notices when the server hangs up.
  void read() {
    link_->async_read_some(input_.prepare(response_read),
                           [self = shared_from_this()](ErrorCode error, size_t size) {
                             if (self->origin_) self->on_read(error, size);
                           });
  }

  void on_read(ErrorCode error, size_t size) {
    if (!errand_) return hang_up();
    input_.commit(size);
    if (!error) return parse();
    // A body of no stated length ends with the connection.
    if (error == asio::error::eof && parser_->got_some()) parser_->put_eof(error);
    if (error) return give_up(error);
    finish(response());
  }

  void parse() {
    while (input_.size() > 0) {
      ErrorCode error;
      input_.consume(parser_->put(input_.data(), error));
      if (error == http::error::need_more && input_.size() <= response_header_limit) break;
      if (error) return give_up(error);
      if (!parser_->is_done()) continue;
      if (parser_->get().result_int() != 100) {
        const bool reusable = is_written_ && input_.size() == 0 && parser_->keep_alive();
        return finish(response(), reusable);
      }
      expect_response();
    }
    read();
  }

  Response response() {
    auto& message = parser_->get();
    Response response{static_cast<int>(message.result_int()), {}, std::move(message.body())};
    for (const auto& field : message) {
      response.headers.push_back({std::string(field.name_string()), std::string(field.value())});
    }
    return response;
  }

  void give_up(ErrorCode error) {
    finish(fail("bad_response", "{} gave no valid response: {}.", origin_->url.authority,
                error.message()));
  }

  void finish(Result<Response> outcome, bool reusable = false) {
    const auto self = shared_from_this();
    const auto on_answer = std::move(errand_->on_answer);
    errand_.reset();
    Origin& origin = *origin_;
    if (reusable) {
      deadline_ = loop_.after(limits_.idle, [this] { hang_up(); });
      read();
    } else {
      hang_up();
    }
    assign(loop_, origin, limits_);
    on_answer(std::move(outcome));
  }

  void hang_up() {
    const auto self = shared_from_this();
    std::erase(origin_->lines, self);
    abandon();
  }

  EventLoop& loop_;
  Origin* origin_;  ///< Null once closed.
  ClientLimits limits_;
  std::optional<Link> link_;
  std::optional<Errand> errand_;
  std::string request_;  ///< Outlasts its errand, as a write may still be pending.
  bool is_written_ = false;
  Timer deadline_;
  boost::beast::flat_buffer input_;
  std::optional<http::response_parser<http::string_body>> parser_;
};

}  // namespace

struct HttpClient::State {
  EventLoop& loop;
  ClientLimits limits;
  std::map<std::string, Origin> origins;
};

HttpClient::HttpClient(EventLoop& loop, const ClientLimits& limits)
    : state_(std::make_shared<State>(State{loop, limits})) {}

HttpClient::~HttpClient() {
  for (auto& [name, origin] : state_->origins) {
    for (const auto& line : origin.lines) line->abandon();
  }
}

void HttpClient::send(std::string_view url, std::string_view method, const Headers& headers,
                      std::string_view body, Answered on_answer) {
  const auto parsed = parse_url(url);
  const bool keep_alive = state_->limits.idle > Duration(0);
  auto request = parsed ? format_request(*parsed, method, headers, body, keep_alive)
                        : std::unexpected(parsed.error());
  if (!request) {
    return state_->loop.post(
        [alive = std::weak_ptr(state_), error = request.error(), on_answer = std::move(on_answer)] {
          if (!alive.expired()) on_answer(std::unexpected(error));
        });
  }
  Origin& origin = state_->origins[fmt::format("{}/{}", parsed->secure, parsed->authority)];
  origin.url = *parsed;
  origin.waiting.push_back({std::move(*request), method == "HEAD", std::move(on_answer)});
  Line::assign(state_->loop, origin, state_->limits);
}

Result<Response> http_request(std::string_view url, std::string_view method, const Headers& headers,
                              std::string_view body, Duration timeout) {
  EventLoop loop;
  HttpClient client(loop, {.timeout = timeout, .idle = Duration(0)});
  Result<Response> outcome;
  client.send(url, method, headers, body, [&](Result<Response> answer) {
    outcome = std::move(answer);
    loop.stop();
  });
  loop.run();
  return outcome;
}

}  // namespace labyrinth::net
