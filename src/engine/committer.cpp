#include "engine/committer.hpp"

namespace labyrinth {

Committer::Committer(Engine& engine, Store& store, Post post)
    : engine_(engine),
      store_(store),
      post_(std::move(post)),
      lifeline_(std::make_shared<Committer*>(this)),
      thread_([this] { commit_batches(); }) {
  engine_.on_work = [this] { post_step(); };
  if (engine_.has_work()) post_step();
}

Committer::~Committer() {
  engine_.on_work = nullptr;
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  wake_.notify_one();
  thread_.join();
  if (batch_) engine_.settle(*batch_, *result_);
  engine_.flush();
}

void Committer::post_step() {
  post_([lifeline = std::weak_ptr(lifeline_)] {
    if (const auto committer = lifeline.lock()) (*committer)->step();
  });
}

void Committer::step() {
  std::unique_lock lock(mutex_);
  if (batch_ && !result_) return;
  const auto batch = std::exchange(batch_, std::nullopt);
  const auto result = std::exchange(result_, std::nullopt);
  const auto took = took_;
  lock.unlock();

  if (batch && on_committed) on_committed(took);
  if (batch) engine_.settle(*batch, *result);
  if (!engine_.has_work()) return;
  auto next = engine_.seal();
  if (!next) return;
  lock.lock();
  batch_ = std::move(next);
  wake_.notify_one();
}

void Committer::commit_batches() {
  std::unique_lock lock(mutex_);
  for (;;) {
    const auto has_batch = [this] { return batch_ && !result_; };
    wake_.wait(lock, [&] { return stopping_ || has_batch(); });
    if (!has_batch()) return;
    lock.unlock();
    const auto began = std::chrono::steady_clock::now();
    auto result = store_.commit(*batch_);
    lock.lock();
    took_ = std::chrono::steady_clock::now() - began;
    result_ = std::move(result);
    if (!stopping_) post_step();
  }
}

}  // namespace labyrinth
