#include "discord/backlog.hpp"

#include <utility>

namespace labyrinth::discord {
namespace {

constexpr Duration work_slice{10};
constexpr Duration longest_giving_way{50};

}  // namespace

void Backlog::add(std::function<void()> job) {
  jobs_.push_back(std::move(job));
  is_arriving_ = jobs_.size() > 1;
  if (is_arriving_) return;
  last_worked_ = steady_now();
  pause();
}

void Backlog::work() {
  const Instant began = steady_now();
  if (std::exchange(is_arriving_, false) && began - last_worked_ < longest_giving_way)
    return pause();
  while (!jobs_.empty() && steady_now() - began < work_slice) {
    const auto job = std::move(jobs_.front());
    jobs_.pop_front();
    job();
  }
  last_worked_ = steady_now();
  if (!jobs_.empty()) pause();
}

void Backlog::pause() {
  timer_ = loop_.after(Duration(1), [this] { work(); });
}

}  // namespace labyrinth::discord
