#pragma once

#include <mutex>
#include <thread>

#include "base/work_queue.hpp"
#include "engine/engine.hpp"
#include "engine/lru_map.hpp"
#include "pictures/paint/painter.hpp"
#include "pictures/sketching.hpp"

namespace labyrinth {

struct StudioOptions {
  /// One for each core beyond the game's, from 1 to 4.
  static size_t usual_painters();

  size_t painters = usual_painters();
  size_t max_waiting = 128;
  size_t cache_bytes = 32 << 20;
};

struct StudioCounts {
  uint64_t painted = 0;
  uint64_t reused = 0;
  uint64_t refused = 0;  ///< As `busy`.
};

/// Sketches pictures on the engine's thread and paints them on its own. It must outlive the
/// engine's answers.
class Studio {
 public:
  /// Runs a function on the engine's thread, soon. It is called from the painters'.
  using Post = std::function<void(std::function<void()>)>;
  using Done = std::function<void(Result<Picture>)>;

  Studio(Engine& engine, Post post, const StudioOptions& options = {});
  Studio(const Studio&) = delete;

  /// Drops the work that has not begun.
  ~Studio();

  /// `done` runs on the engine's thread. Its error is `no_picture`, `busy` or one of the engine's.
  void draw(const AgentId& agent, PictureRequest request, Done done);

  StudioCounts counts() const;

 private:
  struct Order {
    paint::Sketch sketch;
    Done done;
  };

  struct Kept {
    Picture picture;
    size_t cost = 0;
  };

  bool turns_away();
  void work();
  Result<Picture> fulfil(paint::Painter& painter, const paint::Sketch& sketch);

  Engine& engine_;
  Post post_;
  StudioOptions options_;
  size_t sketching_ = 0;
  WorkQueue<Order> waiting_;

  mutable std::mutex mutex_;
  LruMap<Kept> kept_;
  StudioCounts counts_;
  std::vector<std::jthread> painters_;
};

/// Sketches and paints on this thread, for an engine that no Committer drives.
Result<Picture> draw_now(Engine& engine, const AgentId& agent, const PictureRequest& request);

}  // namespace labyrinth
