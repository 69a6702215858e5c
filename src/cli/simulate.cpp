#include "cli/simulate.hpp"

#include <iostream>

#include "base/json.hpp"
#include "base/text.hpp"
#include "bots/climb_simulation.hpp"
#include "bots/residents_simulation.hpp"
#include "cli/report.hpp"
#include "host/whereabouts.hpp"

namespace labyrinth {
namespace {

Result<std::unique_ptr<World>> open_new_world(WorldOptions options) {
  options.in_memory_by_default = true;
  // Weeks would pass for its players too, and they would lose what they carry.
  if (!options.world.empty() && world_exists(options.world)) {
    return fail("exists", "{}: exists already; a simulation makes a new world, so name a new file",
                shown_world(options.world));
  }
  Diagnostics diagnostics;
  auto world = World::open(options, diagnostics);
  std::cerr << to_string(diagnostics);
  return world;
}

uint64_t seed_of(const Settings& settings) {
  return settings.seed.value_or(Dice(random_digest()).next());
}

template <class Report>
int print_outcome(const Report& outcome, const SimulateFlags& flags) {
  std::cout << (flags.json ? to_json(outcome) + '\n' : to_string(outcome));
  for (const auto& finding : outcome.findings) std::cerr << printable(finding) << '\n';
  return outcome.findings.empty() ? exit_fine : exit_bad_input;
}

}  // namespace

int run_simulate_world(const Settings& settings, const SimulateFlags& flags) {
  if (flags.agents > WorldSimulation::most_agents) {
    std::cerr << fmt::format("--agents: at most {}\n", WorldSimulation::most_agents);
    return exit_usage;
  }
  const auto world = open_new_world(settings.world_options());
  if (!world) return report(world.error(), std::cerr);
  return print_outcome(simulate_world((*world)->engine().setting(), (*world)->store(),
                                      {flags.agents, flags.commands, seed_of(settings)}),
                       flags);
}

int run_simulate_climbs(const Settings& settings, const SimulateFlags& flags) {
  ClimbSimulation plan{.runs = flags.runs, .seed = seed_of(settings)};
  if (const auto faults = from_value(plan.bot, flags.bot, Author::person); !faults.empty()) {
    std::cerr << "--bot: " << printable(faults.front().message) << '\n';
    return exit_usage;
  }
  if (flags.runs > ClimbSimulation::most_runs) {
    std::cerr << fmt::format("--runs: at most {}\n", ClimbSimulation::most_runs);
    return exit_usage;
  }
  auto options = settings.world_options();
  options.rules.push_back({"solo", "true", "simulate climbs"});
  const auto world = open_new_world(options);
  if (!world) return report(world.error(), std::cerr);
  return print_outcome(simulate_climbs((*world)->engine().setting(), (*world)->store(), plan),
                       flags);
}

}  // namespace labyrinth
