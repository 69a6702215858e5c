#pragma once

#include "net/client.hpp"
#include "server/live_world.hpp"
#include "server/outside.hpp"

namespace labyrinth {

namespace eliza {
struct ModelPrompt;
}

/// Carries players' requests to an OpenAI-compatible endpoint, and its answers back. The game never
/// waits for it.
class ElizaModel {
 public:
  ElizaModel(net::EventLoop& loop, LiveWorld& world, const Outside& outside);
  ElizaModel(const ElizaModel&) = delete;

 private:
  void look_for_commission();
  void ask(const eliza::ModelPrompt& prompt);
  void deliver(const eliza::ModelPrompt& prompt, const Result<std::string>& answer);

  LiveWorld& world_;
  std::string url_;
  net::Headers headers_;
  net::HttpClient client_;
  size_t under_way_ = 0;
  net::Timer ticker_;
};

}  // namespace labyrinth
