#include "pictures/studio.hpp"

#include <algorithm>

#include "base/cbor.hpp"
#include "host/folders.hpp"

namespace labyrinth {
namespace {

Engine::Task sketching_task(AgentId agent, PictureRequest request, paint::Sketch& result) {
  return [agent = std::move(agent), request = std::move(request), &result](Transaction& tx) {
    auto sketch = sketch_picture(tx, agent, request);
    tx.roll_back();
    if (!sketch) return refuse(sketch.error());
    result = std::move(*sketch);
    return Reply{};
  };
}

std::string fingerprint_of(const paint::Sketch& sketch) {
  return to_hex(hash_of(std::visit([](const auto& subject) { return to_cbor(subject); }, sketch)));
}

}  // namespace

size_t StudioOptions::usual_painters() {
  return std::clamp(std::thread::hardware_concurrency(), 2U, 5U) - 1;
}

Studio::Studio(Engine& engine, Post post, const StudioOptions& options)
    : engine_(engine), post_(std::move(post)), options_(options) {
  while (painters_.size() < options.painters) painters_.emplace_back([this] { work(); });
}

Studio::~Studio() {
  waiting_.close();
}

void Studio::draw(const AgentId& agent, PictureRequest request, Done done) {
  if (turns_away()) {
    post_([done = std::move(done)] {
      done(fail("busy", "The painters are busy. Ask again in a moment."));
    });
    return;
  }
  ++sketching_;
  const auto order = std::make_shared<Order>(Order{.done = std::move(done)});
  engine_.run(sketching_task(agent, std::move(request), order->sketch),
              [this, order](const Reply& reply) {
                --sketching_;
                if (!reply.ok) return order->done(std::unexpected(*reply.error));
                waiting_.push(std::move(*order));
              });
}

StudioCounts Studio::counts() const {
  const std::lock_guard lock(mutex_);
  return counts_;
}

bool Studio::turns_away() {
  const std::lock_guard lock(mutex_);
  const bool is_full = sketching_ + waiting_.size() >= options_.max_waiting;
  if (is_full) ++counts_.refused;
  return is_full;
}

void Studio::work() {
  paint::Painter painter(data_folder());
  while (auto order = waiting_.take()) {
    post_([done = std::move(order->done), picture = fulfil(painter, order->sketch)]() mutable {
      done(std::move(picture));
    });
  }
}

Result<Picture> Studio::fulfil(paint::Painter& painter, const paint::Sketch& sketch) try {
  const std::string key = fingerprint_of(sketch);
  std::unique_lock lock(mutex_);
  if (const Kept* kept = kept_.find({.name = key})) {
    ++counts_.reused;
    return kept->picture;
  }
  lock.unlock();
  auto picture = painter.paint(sketch);
  lock.lock();
  ++counts_.painted;
  if (picture && !kept_.find({.name = key})) {
    kept_.set_cost(kept_.add({.name = key}, {*picture}), picture->png.size());
    kept_.trim(options_.cache_bytes, [](const Kept& /*kept*/) { return true; });
  }
  return picture;
} catch (const std::exception& trouble) {
  return fail("internal", "A picture could not be painted: {}", trouble.what());
}

Result<Picture> draw_now(Engine& engine, const AgentId& agent, const PictureRequest& request) {
  thread_local paint::Painter painter(data_folder());
  paint::Sketch sketch;
  const Reply reply = engine.run_now(sketching_task(agent, request, sketch));
  if (!reply.ok) return std::unexpected(*reply.error);
  return painter.paint(sketch);
}

}  // namespace labyrinth
