#include "bots/climb_simulation.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "engine/audit.hpp"
#include "game/accounts/accounts.hpp"
#include "game/tower/records.hpp"

namespace labyrinth {
namespace {

int median_of(std::vector<int> numbers) {
  if (numbers.empty()) return 0;
  std::ranges::sort(numbers);
  return numbers[numbers.size() / 2];
}

class ClimbRuns {
 public:
  ClimbRuns(const Setting& setting, Store& store, const ClimbSimulation& plan)
      : plan_(plan), engine_(setting, store), report_{plan.bot} {
    engine_.on_trouble = [this](std::string_view trouble) {
      report_.findings.emplace_back(trouble);
    };
  }

  ClimbReport run() {
    while (report_.runs < plan_.runs && report_.findings.empty()) climb(++report_.runs);
    report_.median_turns = median_of(turns_);
    report_.median_score = median_of(scores_);
    report_.median_commands_to_win = median_of(commands_to_win_);
    return std::move(report_);
  }

 private:
  void climb(int number) {
    AgentId agent;
    Reply reply = engine_.run_now([&](Transaction& tx) {
      const auto account = open_account(tx, fmt::format("Climber {}", number));
      if (account) agent = (*account)->id;
      return account ? Reply{} : refuse(account.error());
    });
    if (reply.ok) reply = engine_.submit_now({.agent = agent, .line = "climb"});
    if (!reply.ok) return report_.findings.push_back(reply.error->message);
    ClimbingBot bot(plan_.bot, Dice::seeded(fmt::format("climber/{}/{}", plan_.seed, number)));
    int commands = 1;
    for (; !reply.data.find("record") && commands < ClimbSimulation::most_commands; ++commands) {
      Command command = bot.decide(reply);
      command.agent = agent;
      reply = engine_.submit_now(std::move(command));
    }
    report_.commands += commands;
    if (!reply.data.find("record")) {
      ++report_.stuck;
      return;
    }
    engine_.run_now([&](Transaction& tx) {
      count(tx.get<climbing::ClimbRecord>(reply.data["record"]["id"].text()), commands);
      return Reply{};
    });
  }

  void count(const climbing::ClimbRecord& record, int commands) {
    turns_.push_back(record.turns);
    scores_.push_back(record.score);
    report_.turns += record.turns;
    if (record.won) {
      ++report_.wins;
      ++report_.endings[record.outcome];
      commands_to_win_.push_back(commands);
    } else {
      ++report_.deaths_by_depth[std::to_string(record.depth)];
      ++report_.deaths_by_cause[record.outcome.substr(0, record.outcome.rfind(" in "))];
    }
  }

  const ClimbSimulation& plan_;
  Engine engine_;
  ClimbReport report_;
  std::vector<int> turns_;
  std::vector<int> scores_;
  std::vector<int> commands_to_win_;
};

/// The commonest first.
std::string commonest(const std::map<std::string, int>& counts) {
  constexpr size_t most_shown = 10;
  std::vector<std::pair<std::string, int>> sorted(counts.begin(), counts.end());
  std::ranges::stable_sort(sorted, std::greater{}, [](const auto& each) { return each.second; });
  sorted.resize(std::min(sorted.size(), most_shown));
  std::string text;
  for (const auto& [name, count] : sorted) text += fmt::format("{:>6}  {}\n", count, name);
  return text;
}

}  // namespace

ClimbReport simulate_climbs(const Setting& setting, Store& store, const ClimbSimulation& plan) {
  ClimbReport report = ClimbRuns(setting, store, plan).run();
  std::ranges::move(audit_world(setting, store).findings, std::back_inserter(report.findings));
  return report;
}

std::string to_string(const ClimbReport& report) {
  std::vector<std::pair<int, int>> depths;
  depths.reserve(report.deaths_by_depth.size());
  for (const auto& [depth, deaths] : report.deaths_by_depth)
    depths.emplace_back(std::stoi(depth), deaths);
  std::ranges::sort(depths);
  std::string text = fmt::format(
      "{} won {} of {} climbs, and got stuck in {}.\n"
      "Medians: {} turns, a score of {}, and {} commands for a win.\nDeaths by depth:",
      name_of_choice(report.bot), report.wins, report.runs, report.stuck, report.median_turns,
      report.median_score, report.median_commands_to_win);
  for (const auto& [depth, deaths] : depths) text += fmt::format("  {}: {}", depth, deaths);
  return text + '\n' + printable(commonest(report.endings) + commonest(report.deaths_by_cause));
}

}  // namespace labyrinth
