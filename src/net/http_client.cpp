#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>

#include "net/client.hpp"
#include "net/detail/dial.hpp"

namespace labyrinth::net {
namespace {

namespace http = boost::beast::http;

constexpr size_t response_body_limit = size_t{64} * 1024 * 1024;
constexpr uint32_t response_header_limit = 32 * 1024;
constexpr size_t response_read = size_t{16} * 1024;

/// One request and its response, on a loop of their own.
class Exchange {
 public:
  Exchange(Url url, std::string request, bool is_head)
      : url_(std::move(url)), request_(std::move(request)), is_head_(is_head) {}

  Result<Response> run(Duration timeout) {
    const Timer deadline = loop_.after(timeout, [&] {
      finish(fail("timeout", "{} did not answer within {}.", url_.authority, in_words(timeout)));
    });
    dial(loop_, url_, timeout, [this](Result<Tcp> dialled) {
      if (!dialled) return finish(std::unexpected(dialled.error()));
      tcp_ = std::move(*dialled);
      // Both at once, since a server may refuse a request before it has all of it.
      write_from(0);
      expect_response();
      read();
    });
    loop_.run();
    return std::move(*outcome_);
  }

 private:
  void write_from(size_t offset) {
    tcp_.async_write_some(asio::buffer(request_) + offset,
                          [this, offset](ErrorCode error, size_t size) {
                            if (!error && offset + size < request_.size())
                              write_from(offset + size);
                          });
  }

  void expect_response() {
    parser_.emplace();
    parser_->header_limit(response_header_limit);
    parser_->body_limit(response_body_limit);
    parser_->skip(is_head_);
  }

  void read() {
    tcp_.async_read_some(input_.prepare(response_read), [this](ErrorCode error, size_t size) {
      input_.commit(size);
      if (!error) return parse();
      // A body of no stated length ends with the connection.
      if (error == asio::error::eof && parser_->got_some()) parser_->put_eof(error);
      if (error) return give_up(error);
      deliver();
    });
  }

  void parse() {
    while (input_.size() > 0) {
      ErrorCode error;
      input_.consume(parser_->put(input_.data(), error));
      if (error == http::error::need_more && input_.size() <= response_header_limit) break;
      if (error) return give_up(error);
      if (!parser_->is_done()) continue;
      if (parser_->get().result_int() != 100) return deliver();
      expect_response();
    }
    read();
  }

  void deliver() {
    auto& message = parser_->get();
    Response response{static_cast<int>(message.result_int()), {}, std::move(message.body())};
    for (const auto& field : message) {
      response.headers.push_back({std::string(field.name_string()), std::string(field.value())});
    }
    finish(std::move(response));
  }

  void give_up(ErrorCode error) {
    finish(fail("bad_response", "{} gave no valid response: {}.", url_.authority, error.message()));
  }

  void finish(Result<Response> outcome) {
    outcome_ = std::move(outcome);
    loop_.stop();
  }

  EventLoop loop_;
  Tcp tcp_{loop_.core().context};
  Url url_;
  std::string request_;
  bool is_head_;
  boost::beast::flat_buffer input_;
  std::optional<http::response_parser<http::string_body>> parser_;
  std::optional<Result<Response>> outcome_;
};

}  // namespace

Result<Response> http_request(std::string_view url, std::string_view method, const Headers& headers,
                              std::string_view body, Duration timeout) {
  auto parsed = parse_url(url);
  if (!parsed) return std::unexpected(parsed.error());
  auto request = format_request(*parsed, method, headers, body);
  if (!request) return std::unexpected(request.error());
  return Exchange(std::move(*parsed), std::move(*request), method == "HEAD").run(timeout);
}

}  // namespace labyrinth::net
