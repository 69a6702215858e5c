#include "bots/residents_simulation.hpp"

#include <algorithm>
#include <queue>

#include "bots/residents_mind.hpp"
#include "engine/audit.hpp"
#include "game/economy/trade_table.hpp"

namespace labyrinth {
namespace {

using std::chrono::days;
using std::chrono::hours;
using std::chrono::seconds;

struct SimulatedPlayer {
  Resident mind;
  AgentId agent;
  int presses_left = 0;
  bool waiting = false;
};

/// What is added up in the course of a week.
struct WeekSoFar {
  WeekReport report;
  std::set<size_t> players;
  double paid = 0;
  double got = 0;
};

class WorldRun {
 public:
  WorldRun(const Setting& setting, Store& store, const WorldSimulation& plan)
      : setting_(setting),
        store_(store),
        plan_(plan),
        dice_(Dice::seeded(fmt::format("diary/{}", plan.seed))),
        began_(store.clock()) {}

  WorldReport run() {
    start_engine();
    read([&](Transaction& tx) { first_prices_ = shop_prices(tx); });
    for (int number = 0; number < plan_.agents; ++number) admit(number);
    while (report_.commands < plan_.commands && report_.findings.empty()) {
      const auto [time, player] = diary_.top();
      diary_.pop();
      pass_time_until(time);
      press(player);
    }
    close_week();
    audit();
    report_.days = rounded_ratio(static_cast<double>((engine_->now() - began_).count()),
                                 Duration(days(1)).count());
    return std::move(report_);
  }

 private:
  void start_engine() {
    engine_.emplace(setting_, store_);
    engine_->on_trouble = [this](std::string_view trouble) {
      report_.findings.emplace_back(trouble);
    };
  }

  void read(const std::function<void(Transaction&)>& reader) {
    engine_->run_now([&](Transaction& tx) {
      reader(tx);
      return Reply{};
    });
  }

  void admit(int number) {
    SimulatedPlayer player{Resident(number, plan_.seed)};
    player.mind.quarrels = true;
    const Reply opened = engine_->run_now([&](Transaction& tx) {
      const auto agent = player.mind.move_in(tx);
      player.agent = agent.value_or(AgentId());
      return agent ? Reply{} : refuse(agent.error());
    });
    if (!opened.ok) report_.findings.push_back(opened.error->message);
    players_.push_back(std::move(player));
    book_sitting(players_.size() - 1, 0);
    ++report_.agents;
  }

  /// People play on most evenings, and now and then stay away long enough to lose things.
  void book_sitting(size_t player, int earliest_day) {
    int day = earliest_day + (dice_.chance(2) ? dice_.between(8, 14) : 0);
    while (dice_.chance(30)) ++day;
    players_[player].presses_left = dice_.between(40, 220);
    players_[player].mind.wake();
    diary_.emplace(began_ + days(day) + hours(17) + seconds(dice_.below(5 * 3600)), player);
  }

  void press(size_t number) {
    SimulatedPlayer& player = players_[number];
    // Commands gather into a group until somebody needs their reply.
    if (player.waiting) engine_->flush();
    Command command = player.mind.decide();
    command.agent = player.agent;
    const std::string verb = command.line.substr(0, command.line.find(' '));
    player.waiting = true;
    engine_->submit(std::move(command), [this, &player, verb](const Reply& reply) {
      player.waiting = false;
      player.mind.hear(reply);
      tally(verb, reply);
    });
    ++report_.commands;
    week_.players.insert(number);
    if (--player.presses_left > 0) {
      diary_.emplace(engine_->now() + seconds(dice_.between(4, 24)), number);
    } else {
      book_sitting(number, static_cast<int>((engine_->now() - began_) / days(1)) + 1);
    }
  }

  void tally(const std::string& verb, const Reply& reply) {
    WeekReport& week = week_.report;
    ++week.commands;
    if (!reply.ok) {
      ++report_.refusals;
      ++report_.refused_for[reply.error->code];
      return;
    }
    ++report_.verbs[verb];
    week.deaths += reply.data.find("died") != nullptr;
    week.crafts += verb == "craft" && reply.data.find("prop");
    week.trades += verb == "deal" && !reply.data.find("trade");
    if (const auto* price = reply.data["price"].as<int64_t>()) {
      ++(verb == "buy" ? week.purchases : week.sales);
      (verb == "buy" ? week_.paid : week_.got) += static_cast<double>(*price);
    }
  }

  void advance_to(Time time) {
    while (!engine_->advance_to(time)) engine_->flush();
  }

  void pass_time_until(Time time) {
    for (;;) {
      const Time restart = began_ + hours(20) + days(2 * report_.restarts);
      const Time week_end = began_ + std::chrono::weeks(report_.weeks.size() + 1);
      if (std::min(restart, week_end) > time) return advance_to(time);
      advance_to(std::min(restart, week_end));
      restart < week_end ? restart_engine() : close_week();
    }
  }

  void audit() {
    engine_->save_clock();
    engine_->flush();
    std::ranges::move(audit_world(setting_, store_).findings, std::back_inserter(report_.findings));
    ++report_.audits;
  }

  void restart_engine() {
    audit();
    start_engine();
    ++report_.restarts;
    read([&](Transaction& tx) {
      for (const auto& player : players_)
        report_.trades_open_at_restarts += tx.find<TradeSide>(player.agent) != nullptr;
    });
  }

  void close_week() {
    WeekReport& week = week_.report;
    read([&](Transaction& tx) { take_census(tx, first_prices_, week); });
    week.week = static_cast<int>(report_.weeks.size()) + 1;
    week.players = static_cast<int>(week_.players.size());
    week.mean_price_paid = rounded_ratio(week_.paid, week.purchases);
    week.mean_price_got = rounded_ratio(week_.got, week.sales);
    report_.weeks.push_back(std::exchange(week_, {}).report);
  }

  using Booking = std::pair<Time, size_t>;

  const Setting& setting_;
  Store& store_;
  WorldSimulation plan_;
  Dice dice_;
  Time began_;
  std::optional<Engine> engine_;
  std::vector<SimulatedPlayer> players_;
  std::priority_queue<Booking, std::vector<Booking>, std::greater<>> diary_;
  std::vector<Coins> first_prices_;
  WeekSoFar week_;
  WorldReport report_;
};

}  // namespace

WorldReport simulate_world(const Setting& setting, Store& store, const WorldSimulation& plan) {
  return WorldRun(setting, store, plan).run();
}

std::string to_string(const WorldReport& report) {
  std::string text =
      fmt::format("{} agents sent {} commands in {:.1f} days, through {} restarts and {} audits.\n",
                  report.agents, report.commands, report.days, report.restarts, report.audits);
  text +=
      "Week  Prices  Purses   Debts  Eliza's  Written off  In default  Bought    Sold  Traded  "
      "Crafted  Props out  Moved\n";
  for (const auto& week : report.weeks) {
    const BankTotals& bank = week.bank;
    text += fmt::format("{:4}{:8.2f}{:8}{:8}{:9}{:13}{:12}{:8}{:8}{:8}{:9}{:10.0f}%{:6.0f}%\n",
                        week.week, week.price_index, bank.purses, bank.agents_owe,
                        bank.eliza_owes - bank.till, bank.written_off, bank.in_default,
                        week.purchases, week.sales, week.trades, week.crafts,
                        100 * week.in_circulation, 100 * week.moved);
  }
  return text;
}

}  // namespace labyrinth
