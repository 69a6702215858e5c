// What each kind of picture costs, for players scattered through the official world.

#include <algorithm>
#include <ctime>

#include "game/accounts/accounts.hpp"
#include "host/folders.hpp"
#include "host/world.hpp"
#include "pictures/paint/painter.hpp"
#include "pictures/paint/png.hpp"
#include "pictures/sketching.hpp"

namespace labyrinth {
namespace {

constexpr int players = 100;

template <class Work>
double cpu_ms(Work work) {
  const std::clock_t start = std::clock();
  work();
  return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

double percentile(std::vector<double> samples, size_t share) {
  std::ranges::sort(samples);
  return samples[samples.size() * share / 100];
}

Reply play(Engine& engine, const AgentId& agent, std::string line) {
  return engine.submit_now({.agent = agent, .line = std::move(line)});
}

std::vector<AgentId> scatter_players(Engine& engine) {
  std::vector<AgentId> agents(players);
  for (size_t number = 0; number < agents.size(); ++number) {
    engine.run_now([&](Transaction& tx) {
      Account* account = open_account(tx, fmt::format("player{}", number)).value();
      account->moderator = true;
      agents[number] = account->id;
      return Reply{};
    });
    for (size_t door = 0; door < number % 25; ++door) {
      play(engine, agents[number], "explore");
      play(engine, agents[number], "leave");
    }
  }
  return agents;
}

void play_all(Engine& engine, const std::vector<AgentId>& agents,
              std::initializer_list<const char*> lines) {
  for (const AgentId& agent : agents) {
    for (const char* line : lines) play(engine, agent, line);
  }
}

/// The same pixels through our writer and through Cairo's.
std::pair<double, double> time_writers(const Picture& picture) {
  std::string_view rest = picture.png;
  cairo_surface_t* surface = cairo_image_surface_create_from_png_stream(
      [](void* source, unsigned char* into, unsigned size) {
        auto& bytes = *static_cast<std::string_view*>(source);
        bytes.remove_prefix(bytes.copy(reinterpret_cast<char*>(into), size));
        return CAIRO_STATUS_SUCCESS;
      },
      &rest);
  const paint::Canvas canvas(picture.width, picture.height);
  cairo_set_source_surface(canvas.cairo(), surface, 0, 0);
  cairo_paint(canvas.cairo());
  const auto discard = [](void*, const unsigned char*, unsigned) { return CAIRO_STATUS_SUCCESS; };
  const double ours = cpu_ms([&] { paint::to_png(canvas); });
  const double theirs =
      cpu_ms([&] { cairo_surface_write_to_png_stream(surface, discard, nullptr); });
  cairo_surface_destroy(surface);
  return {ours, theirs};
}

void measure(Engine& engine, const std::vector<AgentId>& agents, std::string_view name,
             const std::string& line) {
  paint::Painter painter(data_folder());
  std::vector<double> sketching, painting, kilobytes, speedups;
  for (const AgentId& agent : agents) {
    const Reply reply = play(engine, agent, line);
    if (!reply.picture) continue;
    Result<paint::Sketch> sketch;
    sketching.push_back(cpu_ms([&] {
      engine.run_now([&](Transaction& tx) {
        sketch = sketch_picture(tx, agent, {*reply.picture, reply.data});
        return Reply{};
      });
    }));
    Picture picture;
    painting.push_back(cpu_ms([&] { picture = painter.paint(sketch.value()).value(); }));
    kilobytes.push_back(static_cast<double>(picture.png.size()) / 1024);
    const auto [ours, theirs] = time_writers(picture);
    speedups.push_back(theirs / ours);
  }
  if (painting.empty()) return fmt::print("{:8} has no picture\n", name);
  fmt::print("{:8} {:9.2f} {:9.1f} {:9.1f} {:9.0f} {:9.0f} {:9.1f}\n", name,
             percentile(sketching, 50), percentile(painting, 50), percentile(painting, 95),
             percentile(kilobytes, 50), std::ranges::max(kilobytes), percentile(speedups, 50));
}

}  // namespace
}  // namespace labyrinth

int main() {
  using namespace labyrinth;
  Diagnostics diagnostics;
  const auto world = World::open({.seed = 1, .in_memory_by_default = true}, diagnostics);
  if (!world) {
    fmt::print(stderr, "{}\n", world.error().message);
    return 1;
  }
  Engine& engine = (*world)->engine();
  const auto agents = scatter_players(engine);
  fmt::print(
      "Medians of CPU time, and how many times as long Cairo takes to write the same PNG.\n");
  fmt::print("picture  sketch ms  paint ms      95th       KiB  most KiB     Cairo\n");
  measure(engine, agents, "venue", "venue");
  measure(engine, agents, "portrait", "me");
  measure(engine, agents, "map", "map");
  measure(engine, agents, "diorama", "picture");
  play_all(engine, agents, {"home", "dream", "explore", "explore", "explore"});
  measure(engine, agents, "climb", "look");
  play_all(engine, agents, {"wake"});
  for (const AgentId& agent : agents)
    play(engine, agent, fmt::format("teleport {} the-edge-of-the-wilds", agent.text));
  play_all(engine, agents, {"leave", "trek", "explore"});
  measure(engine, agents, "wilds", "explore");
}
