#include "net/detail/dial.hpp"

#include <deque>

namespace labyrinth::net {
namespace {

class Dialler : public std::enable_shared_from_this<Dialler> {
 public:
  Dialler(EventLoop& loop, Url url, std::function<void(Result<Link>)> on_done)
      : loop_(loop),
        tcp_(loop.core().context),
        resolver_(loop.core().context),
        url_(std::move(url)),
        on_done_(std::move(on_done)) {}

  void start(Duration timeout) {
    deadline_ = loop_.after(timeout, [this, timeout] {
      finish(fail("timeout", "{} did not answer within {}.", url_.authority, in_words(timeout)));
    });
    // The resolver starts a thread, which an address does not need.
    ErrorCode not_numeric;
    const auto address = asio::ip::make_address(url_.host, not_numeric);
    if (not_numeric) return resolve();
    endpoints_.emplace_back(address, url_.port);
    try_next({});
  }

 private:
  using Resolver = asio::ip::basic_resolver<asio::ip::tcp, Executor>;

  void resolve() {
    resolver_.async_resolve(
        url_.host, std::to_string(url_.port), Resolver::numeric_service,
        [self = shared_from_this()](ErrorCode error, const Resolver::results_type& found) {
          for (const auto& entry : found) self->endpoints_.push_back(entry.endpoint());
          self->try_next(error);
        });
  }

  void try_next(ErrorCode last_error) {
    if (!on_done_) return;
    if (endpoints_.empty()) {
      return finish(fail("cannot_connect", "Cannot connect to {}: {}.", url_.authority,
                         last_error.message()));
    }
    close_quietly(tcp_);
    tcp_.async_connect(endpoints_.front(), [self = shared_from_this()](ErrorCode error) {
      if (error) return self->try_next(error);
      send_without_delay(self->tcp_);
      self->on_connected();
    });
    endpoints_.pop_front();
  }

  void on_connected() {
    if (!on_done_) return;
    link_.emplace(std::move(tcp_));
    if (!url_.secure) return finish(take_link());
    link_->secure(url_.host, [self = shared_from_this()](const Result<>& secured) {
      if (!secured) return self->finish(std::unexpected(secured.error()));
      self->finish(self->take_link());
    });
  }

  Link take_link() {
    Link link = std::move(*link_);
    link_.reset();
    return link;
  }

  void finish(Result<Link> result) {
    deadline_.cancel();
    resolver_.cancel();
    close_quietly(tcp_);
    if (link_) close_quietly(*link_);
    if (on_done_) std::exchange(on_done_, {})(std::move(result));
  }

  EventLoop& loop_;
  Tcp tcp_;
  std::optional<Link> link_;
  Resolver resolver_;
  Url url_;
  std::function<void(Result<Link>)> on_done_;
  std::deque<asio::ip::tcp::endpoint> endpoints_;
  Timer deadline_;
};

}  // namespace

void dial(EventLoop& loop, const Url& url, Duration timeout,
          std::function<void(Result<Link>)> on_done) {
  std::make_shared<Dialler>(loop, url, std::move(on_done))->start(timeout);
}

}  // namespace labyrinth::net
