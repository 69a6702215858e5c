#include "net/detail/dial.hpp"

#include <deque>

namespace labyrinth::net {
namespace {

class Dialler : public std::enable_shared_from_this<Dialler> {
 public:
  Dialler(EventLoop& loop, Url url, std::function<void(Result<Tcp>)> on_done)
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
      self->finish(std::move(self->tcp_));
    });
    endpoints_.pop_front();
  }

  void finish(Result<Tcp> result) {
    deadline_.cancel();
    resolver_.cancel();
    close_quietly(tcp_);
    if (on_done_) std::exchange(on_done_, {})(std::move(result));
  }

  EventLoop& loop_;
  Tcp tcp_;
  Resolver resolver_;
  Url url_;
  std::function<void(Result<Tcp>)> on_done_;
  std::deque<asio::ip::tcp::endpoint> endpoints_;
  Timer deadline_;
};

}  // namespace

void dial(EventLoop& loop, const Url& url, Duration timeout,
          std::function<void(Result<Tcp>)> on_done) {
  std::make_shared<Dialler>(loop, url, std::move(on_done))->start(timeout);
}

}  // namespace labyrinth::net
