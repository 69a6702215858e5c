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
  console_->heed_signals();
  const Point size = console_->size();
  shown_ = Canvas(size);
  if (size.x < smallest_screen.x || size.y < smallest_screen.y) {
    paint_plea_for_room(shown_);
  } else {
    painter(shown_);
  }
  console_->show(shown_);
}

void Stage::read_keys() {
  while (auto input = console_->read()) {
    if (input->key == "ctrl-l") {
      console_->forget_screen();
      continue;
    }
    if (input->key == "click") input->target = shown_.target_at(input->at);
    keys_.push_back(std::move(*input));
  }
}

std::optional<Input> Stage::next(const Painter& painter) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  while (stop_signal() == 0) {
    if (game) game->pump();
    if (game && game->outage() && game->outage()->final) break;
    const auto left = std::chrono::ceil<Duration>(deadline - std::chrono::steady_clock::now());
    const bool held = game && game->is_waiting() && !game->outage() && left > Duration(0);
    // Each key's result is painted, but a command in flight has nothing to show yet.
    if (!held) show(painter);
    const size_t queued = keys_.size();
    read_keys();
    // On a slow line, a key that is held down would go on acting long after it was let go.
    if (held && queued >= 2 && keys_.size() == queued + 1 &&
        keys_[queued].key == keys_[queued - 1].key && keys_[queued].key == keys_[queued - 2].key)
      keys_.pop_back();
    if (!held && !keys_.empty()) {
      Input input = std::move(keys_.front());
      keys_.pop_front();
      return input;
    }
    const auto limit = held ? std::optional(left) : shown_.lasts;
    if (await(STDIN_FILENO, game ? game->descriptor() : -1, limit).hung_up) request_stop(SIGHUP);
  }
  return std::nullopt;
}

}  // namespace labyrinth::terminal
