#include "cli/simulate_world.hpp"

#include <iostream>

#include "base/json.hpp"
#include "base/text.hpp"
#include "bots/residents_simulation.hpp"
#include "cli/report.hpp"

namespace labyrinth {

int run_simulate_world(const Settings& settings, const SimulateWorldFlags& flags) {
  if (flags.agents > WorldSimulation::most_agents) {
    std::cerr << fmt::format("--agents: at most {}\n", WorldSimulation::most_agents);
    return exit_usage;
  }
  auto options = settings.world_options();
  options.in_memory_by_default = true;
  // Weeks would pass for its players too, and they would lose what they carry.
  if (std::error_code ignored;
      !options.world.empty() && std::filesystem::exists(options.world, ignored)) {
    return report(
        fail("exists", "{}: exists already; a simulation makes a new world, so name a new file",
             options.world)
            .error(),
        std::cerr);
  }
  Diagnostics diagnostics;
  const auto world = World::open(options, diagnostics);
  std::cerr << to_string(diagnostics);
  if (!world) return report(world.error(), std::cerr);

  const WorldReport outcome = simulate_world(
      (*world)->engine().setting(), (*world)->store(),
      {flags.agents, flags.commands, settings.seed.value_or(Dice(random_digest()).next())});
  std::cout << (flags.json ? to_json(outcome) + '\n' : to_string(outcome));
  for (const auto& finding : outcome.findings) std::cerr << printable(finding) << '\n';
  return outcome.findings.empty() ? exit_fine : exit_bad_input;
}

}  // namespace labyrinth
