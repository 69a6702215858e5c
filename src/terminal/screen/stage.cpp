#include "terminal/screen/stage.hpp"

#include <unistd.h>

#include <csignal>

#include "terminal/client/signals.hpp"

namespace labyrinth::terminal {
namespace {

constexpr Point smallest_screen{60, 20};

/// What a key means depends on the last one's reply, so it waits for that, but for no longer.
constexpr Duration patience = std::chrono::seconds(2);

void paint_plea_for_room(Canvas& canvas) {
  const Line plea{{fmt::format("Labyrinth needs a window of {} by {}, and likes 80 by 24.",
                               smallest_screen.x, smallest_screen.y),
                   theme::warning}};
  canvas.write_lines(canvas.area(), wrap(plea, canvas.area().width));
}

}  // namespace

void Stage::show(const Painter& painter) {
  const Point size = console_->size();
  shown_ = Canvas(size);
  if (size.x < smallest_screen.x || size.y < smallest_screen.y) {
    paint_plea_for_room(shown_);
  } else {
    painter(shown_);
  }
  console_->show(shown_);
}

void Stage::read_keys(bool is_behind) {
  const size_t queued = keys_.size();
  while (auto input = console_->read()) {
    if (input->key == "click") input->target = shown_.target_at(input->at);
    keys_.push_back(std::move(*input));
  }
  // On a slow line, a key that is held down would go on acting long after it was let go.
  const auto repeats = [&](size_t back) { return keys_[queued - back].key == keys_[queued].key; };
  if (is_behind && queued >= 2 && keys_.size() == queued + 1 && repeats(1) && repeats(2))
    keys_.pop_back();
}

std::optional<Input> Stage::next(const Painter& painter) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  bool is_stale = true;
  while (stop_signal() == 0) {
    is_stale |= console_->heed_signals();
    is_stale |= game && game->pump();
    if (game && game->outage() && game->outage()->final) break;
    const auto left = std::chrono::ceil<Duration>(deadline - std::chrono::steady_clock::now());
    const bool held = game && game->is_waiting() && !game->outage() && left > Duration(0);
    if (!held && std::exchange(is_stale, false)) show(painter);
    read_keys(held);
    if (!held && !keys_.empty()) {
      Input input = std::move(keys_.front());
      keys_.pop_front();
      if (input.key != "ctrl-l") return input;
      console_->forget_screen();
      is_stale = true;
      continue;
    }
    const auto limit = held ? std::optional(left) : shown_.lasts;
    if (await(STDIN_FILENO, game ? game->descriptor() : -1, limit).hung_up) request_stop(SIGHUP);
    is_stale |= shown_.lasts.has_value();
  }
  return std::nullopt;
}

}  // namespace labyrinth::terminal
