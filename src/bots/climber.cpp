#include "bots/climber.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "base/value_parts.hpp"

namespace labyrinth {
namespace {

int whole_number(const Value& value) {
  return static_cast<int>(integer_of(value));
}

bool is_autonomous(const Action& offered) {
  return contains(std::array<std::string_view, 5>{"explore", "sweep", "fight", "ascend", "rest"},
                  split(offered.line, ' ').front());
}

/// From 0, for no match, to 4, for likely to kill.
int threat_of(const Value& creature) {
  constexpr std::array<std::string_view, 4> forecasts{"no match", "an easy", "a real", "a fight"};
  return static_cast<int>(
      std::ranges::find_if(
          forecasts,
          [&](std::string_view words) { return creature["forecast"].text().starts_with(words); }) -
      forecasts.begin());
}

}  // namespace

/// A reply, as a climber reads it.
class ClimbingBot::Situation {
 public:
  Situation(const Reply& heard, std::span<const std::string> tried)
      : reply(heard), climb(heard.data["climb"]), tried_(tried) {
    for (const Value& creature : items_of(heard.data["creatures"])) {
      if (creature["side"].text() != "foe") continue;
      (creature["mood"].text() == "hunting" ? hunters : bystanders).push_back(&creature);
    }
  }

  int number(std::string_view field) const { return whole_number(climb[field]); }
  double core() const { return 1.0 * number("core") / std::max(1, number("max_core")); }
  bool has_parts() const { return climb.find("slots"); }
  int range_of(const Value& thing) const {
    return std::max(std::abs(whole_number(thing["x"]) - number("x")),
                    std::abs(whole_number(thing["y"]) - number("y")));
  }

  /// A hunter that cannot be got at, and can do no harm, is only scenery.
  bool is_pursued() const {
    return !hunters.empty() && std::ranges::any_of(reply.actions, [](const Action& each) {
      return each.line == "fight" || each.label == "Walk on";
    });
  }

  std::optional<Action> untried(std::string line) const {
    return contains(tried_, line) ? std::nullopt : std::optional(Action{"", std::move(line)});
  }

  /// The first action whose label begins so.
  std::optional<Action> offered(std::string_view label) const {
    for (const Action& each : reply.actions) {
      if (each.label.starts_with(label) && !contains(tried_, each.line)) return each;
    }
    return {};
  }

  /// The way up if it is known, and otherwise any exit but a branch unless `any`.
  std::optional<Action> way_out(bool any) const {
    for (const std::string_view kind : {"main", "", "branch"}) {
      if (kind == "branch" && !any) break;
      for (const Value& exit : items_of(climb["exits"])) {
        if (exit["kind"].text() != kind) continue;
        if (auto way = untried(fmt::format("ascend {}", whole_number(exit["number"])))) return way;
      }
    }
    return {};
  }

  std::optional<Action> shift_away() const {
    for (const Value& hand : items_of(climb["watch"])) {
      const int timeline = whole_number(hand["number"]);
      if (timeline != number("timeline") && hand["open"] == true && hand["foe"] == false)
        return untried(fmt::format("shift {}", timeline));
    }
    return {};
  }

  const Reply& reply;
  const Value& climb;
  std::vector<const Value*> hunters;
  std::vector<const Value*> bystanders;

 private:
  std::span<const std::string> tried_;
};

Command ClimbingBot::decide(const Reply& reply) {
  const Value& climb = reply.data["climb"];
  if (std::exchange(turn_, whole_number(climb["turn"])) != turn_) tried_.clear();
  const std::string floor = fmt::format("{}{}", climb["name"].text(), whole_number(climb["depth"]));
  if (std::exchange(floor_, floor) != floor) evasions_ = 0;
  // A command that was only questioned is meant to be given again.
  if (!tried_.empty() && reply.ok && std::ranges::count(tried_, tried_.back() + '?') == 0 &&
      reply.data["stopped"].text() == "danger")
    tried_.back() += '?';
  const Action chosen = choose_action(Situation(reply, tried_));
  tried_.push_back(chosen.line);
  return {.line = chosen.line, .at = chosen.at.value_or("")};
}

Action ClimbingBot::choose_action(const Situation& now) {
  const auto& actions = now.reply.actions;
  if (style_ == ClimbingStyle::random) return at_random(now);
  if (style_ == ClimbingStyle::button) return actions.front();
  if (const Value& scene = now.reply.data["scene"]; scene["ended"] == false)
    return actions.at(static_cast<size_t>(dice_.below(
        static_cast<int>(std::clamp<size_t>(scene["choices"].size(), 1, actions.size())))));
  if (now.is_pursued()) return under_attack(now);
  if (now.climb.find("choice")) return choose_growth(now);
  return at_peace(now);
}

Action ClimbingBot::at_random(const Situation& now) {
  constexpr std::array directions{"n", "ne", "e", "se", "s", "sw", "w", "nw"};
  const auto& actions = now.reply.actions;
  const auto here = [&](const Value& exit) { return now.range_of(exit) == 0; };
  if (std::ranges::any_of(items_of(now.climb["exits"]), here) && now.untried("ascend"))
    return {"", "ascend"};
  if (const Action& any = dice_.pick(actions); dice_.chance(20) && !is_autonomous(any)) return any;
  if (dice_.chance(5)) return {"", "wait"};
  if (dice_.chance(10)) return {"", fmt::format("shift {}", dice_.between(1, 9))};
  return {"", fmt::format("step {}", dice_.pick(directions))};
}

Action ClimbingBot::choose_growth(const Situation& now) const {
  const Value& choice = now.climb["choice"];
  const auto options = items_of(choice["actions"]);
  const auto worth = [&](const Value& option) {
    const auto label = option["label"].text();
    std::string about = fold(label);
    for (const Value& paragraph : items_of(choice["text"])) {
      if (paragraph.text().starts_with(label)) about += fold(paragraph.text());
    }
    const auto count = [&](std::initializer_list<std::string_view> words) {
      return std::ranges::count_if(words, [&](auto word) { return about.contains(word); });
    };
    if (style_ == ClimbingStyle::sneak)
      return count({"stealth", "speed", "shift", "utility (you have 2", "propulsion (you have 1"});
    return count({"strength", "armor", "health", "weapon (you have 1"});
  };
  // The first of equals, which the game lists as the most needed.
  const Value& best = *std::ranges::max_element(options, {}, worth);
  return {"", std::string(best["line"].text()), std::string(best["at"].text())};
}

std::optional<Action> ClimbingBot::evade(const Situation& now) {
  const int most_evasions = style_ == ClimbingStyle::shifter ? 60 : 12;
  if (evasions_++ >= most_evasions) return {};
  const auto exits = items_of(now.climb["exits"]);
  const bool exit_near =
      std::ranges::any_of(exits, [&](const Value& exit) { return now.range_of(exit) <= 4; });
  if (auto way = exit_near && style_ != ClimbingStyle::shifter ? now.way_out(true) : std::nullopt)
    return way;
  return now.shift_away();
}

Action ClimbingBot::under_attack(const Situation& now) {
  const bool hurt = now.offered("Fight on").has_value();
  // When it goes badly, a cure is offered first.
  const Action& first = now.reply.actions.front();
  if (hurt && (first.line.starts_with("special") || first.line.starts_with("ascend")) &&
      now.untried(first.line))
    return first;
  int threat = 0;
  for (const Value* hunter : now.hunters) threat += threat_of(*hunter);
  const bool runs = style_ == ClimbingStyle::shifter || hurt ||
                    (style_ == ClimbingStyle::careful && threat >= 4) ||
                    (style_ == ClimbingStyle::sneak && threat >= 3);
  if (auto way = runs ? evade(now) : std::nullopt) return *way;
  if (auto last_stand = hurt ? now.offered("Last Stand") : std::nullopt) return *last_stand;
  const bool hard = threat >= 3 && style_ != ClimbingStyle::shifter;
  for (const auto* line : {hard ? "fight headlong" : "fight", "explore"}) {
    if (auto next = now.untried(line)) return *next;
  }
  return {"", "wait"};
}

std::optional<Action> ClimbingBot::pick_a_fight(const Situation& now) const {
  for (const Value* foe : now.bystanders) {
    const int threat = threat_of(*foe);
    const bool awake = (*foe)["mood"].text() != "asleep";
    const bool worth_it =
        style_ == ClimbingStyle::brawler ? threat <= 2
        : style_ == ClimbingStyle::careful
            ? threat <= 1 && (now.climb.find("level") || (awake && now.range_of(*foe) <= 3))
            : false;
    if (auto fight = worth_it ? now.untried(fmt::format("fight {}", whole_number((*foe)["id"])))
                              : std::nullopt)
      return fight;
  }
  return {};
}

std::optional<Action> ClimbingBot::use_terminal(const Situation& now) const {
  if (style_ == ClimbingStyle::brawler) return {};
  const auto exits = items_of(now.climb["exits"]);
  if (std::ranges::none_of(exits, [](const Value& exit) { return exit["kind"].text() == "main"; }))
    return now.offered("Find the exits");
  return now.number("alert") > 25 ? now.offered("Calm the warden") : now.offered("Take over");
}

bool ClimbingBot::wants_to_leave(const Situation& now) const {
  if (style_ == ClimbingStyle::sneak) return true;
  const int margin = style_ == ClimbingStyle::brawler ? 0 : 10;
  constexpr int well_past_the_first_squad = 55;
  return now.number("alert") + margin >= well_past_the_first_squad ||
         (now.has_parts() && now.core() < (style_ == ClimbingStyle::brawler ? 0.4 : 0.6));
}

Action ClimbingBot::at_peace(const Situation& now) {
  const bool done = now.climb["explored"] == true;
  const bool alone = now.bystanders.empty();
  const bool leaving = wants_to_leave(now);
  const std::optional<Action> none;
  const std::array choices{
      now.offered("Swap"),
      now.offered("Fit"),
      alone && (now.has_parts() || now.core() < 0.7) ? now.offered("Rest") : none,
      alone && now.core() > 0.7 ? now.offered("Try the") : none,
      alone ? now.offered("Use the") : none,
      use_terminal(now),
      leaving && style_ != ClimbingStyle::brawler ? now.way_out(done) : none,
      pick_a_fight(now),
      leaving || done ? now.way_out(done) : none,
      now.untried("explore"),
      now.way_out(true),
      now.untried("sweep"),
      now.shift_away()};
  for (const auto& choice : choices) {
    if (choice) return *choice;
  }
  return {"", "wait"};
}

}  // namespace labyrinth
