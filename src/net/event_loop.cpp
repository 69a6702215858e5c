#include "net/event_loop.hpp"

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <csignal>

#include "net/detail/core.hpp"

namespace labyrinth::net {

struct Timer::State {
  Alarm alarm;
  std::optional<Duration> period;
  std::function<void()> action;
  bool cancelled = false;
};

namespace {

void await_alarm(const std::shared_ptr<Timer::State>& timer) {
  timer->alarm.async_wait([timer](ErrorCode /*error*/) {
    // An alarm that was already due when it was cancelled reports no error, hence the flag.
    if (timer->cancelled) return;
    if (!timer->period) return std::exchange(timer->action, {})();
    const auto due = timer->alarm.expiry();
    const auto missed = (Clock::now() - due) / *timer->period;
    timer->alarm.expires_at(due + (missed + 1) * *timer->period);
    await_alarm(timer);
    timer->action();
  });
}

Timer start_timer(asio::io_context& context, Duration delay, std::optional<Duration> period,
                  std::function<void()> action) {
  auto timer = std::make_shared<Timer::State>(
      Timer::State{Alarm(context, delay), period, std::move(action)});
  await_alarm(timer);
  return Timer(std::move(timer));
}

struct SignalWatch {
  SignalWatch(asio::io_context& context, std::function<void()> on_signal)
      : signals(context, SIGINT, SIGTERM), action(std::move(on_signal)) {}

  asio::basic_signal_set<Executor> signals;
  std::function<void()> action;
};

void await_signal(const std::shared_ptr<SignalWatch>& watch) {
  watch->signals.async_wait([watch](ErrorCode error, int /*signal*/) {
    if (error) return;
    await_signal(watch);
    watch->action();
  });
}

}  // namespace

Timer& Timer::operator=(Timer&& other) noexcept {
  if (this != &other) {
    cancel();
    state_ = std::move(other.state_);
  }
  return *this;
}

void Timer::cancel() {
  if (const auto state = std::exchange(state_, {})) {
    state->cancelled = true;
    state->alarm.cancel();
  }
}

EventLoop::EventLoop() : core_(std::make_unique<Core>()) {}

EventLoop::~EventLoop() {
  core_->client_sockets->abandon_all();
}

void EventLoop::run() {
  auto keep_running = asio::make_work_guard(core_->context);
  core_->context.run();
  // Giving up the last work stops the context, so that must come before the restart.
  keep_running.reset();
  core_->context.restart();
}

void EventLoop::stop() {
  core_->context.stop();
}

void EventLoop::post(std::function<void()> action) {
  asio::post(core_->context, std::move(action));
}

Timer EventLoop::after(Duration delay, std::function<void()> action) {
  return start_timer(core_->context, delay, std::nullopt, std::move(action));
}

Timer EventLoop::every(Duration period, std::function<void()> action) {
  period = std::max(period, Duration(1));
  return start_timer(core_->context, period, period, std::move(action));
}

void EventLoop::on_interrupt(std::function<void()> action) {
  await_signal(std::make_shared<SignalWatch>(core_->context, std::move(action)));
}

}  // namespace labyrinth::net
