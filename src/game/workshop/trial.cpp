#include "game/workshop/trial.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/scenes/fate.hpp"
#include "game/scenes/player_scenes.hpp"

namespace labyrinth::workshop {
namespace {

constexpr int trial_walks = 40;
constexpr int longest_trial_walk = 60;
constexpr uint32_t trial_steps = 300'000;

constexpr std::string_view questions[] = {"has",     "can",   "knows", "has_trait", "completed",
                                          "visited", "check", "give",  "take",      "met"};
constexpr std::string_view numbers[] = {"attribute", "karma", "life", "depth", "alignment"};
constexpr std::string_view names_asked[] = {"player_name", "daemon_name"};

class Trial {
 public:
  Trial(const Catalogue& cards, const ScriptOnTrial& trial, CardProblems& problems)
      : cards_(cards), trial_(trial), problems_(problems) {}

  void check_calls(const Vocabulary& vocabulary) {
    const auto open = open_functions();
    for (const ink::External& call : trial_.script.story->externals()) {
      if (!vocabulary.function(call.name) || contains(open, call.name)) continue;
      note("not_allowed",
           fmt::format("A player's script cannot call {}(). It may ask about the agent, give your "
                       "own prop, and take what is offered.",
                       call.name),
           call.line);
    }
  }

  int64_t walk_about() {
    bool ever_ended = false;
    for (int seed = 1; seed <= trial_walks && steps_ < trial_steps; ++seed)
      ever_ended |= walk(seed);
    if (!ever_ended) note("", "No walk through this script reached an end.");
    return steps_;
  }

 private:
  bool walk(int seed) {
    Fate fate;
    ink::Runner runner(trial_.script.story, seed, {.steps = trial_steps});
    ink::Host host;
    host.call = [this](std::string_view name, std::span<const ink::Value> arguments) {
      return answer(name, arguments);
    };
    host.assigned = [&](std::string_view name, const ink::Value& value) {
      if (name == state_variable) fate.note(value);
    };
    if (const auto state = runner.get(state_variable)) fate.note(*state);
    for (int turns = 0; turns < longest_trial_walk && steps_ < trial_steps; ++turns) {
      const ink::Turn turn = runner.run(host);
      steps_ += turn.steps;
      judge(fate);
      if (turn.error) note("", "A walk stopped here: " + turn.error->message, turn.error->line);
      if (turn.error || fate.death || runner.choices().empty()) return true;
      const int choice = dice_.below(static_cast<int>(runner.choices().size()));
      std::ignore = runner.choose(static_cast<size_t>(choice));
    }
    return false;
  }

  ink::ExternalResult answer(std::string_view name, std::span<const ink::Value> arguments) {
    if (name == "give" && arguments.size() == 1)
      judge_reference<PropCard>(ink::to_string(arguments[0]), "give only its author's prop");
    if (contains(numbers, name)) return ink::Value(dice_.between(1, 9));
    if (contains(names_asked, name)) return ink::Value(std::string("Kestrel"));
    return ink::Value(dice_.chance(50));
  }

  void judge(Fate& fate) {
    if (fate.death && !trial_.may_kill) {
      note("unannounced_death",
           trial_.field == "content"
               ? "This scene can kill. Add \"lethal: yes\" to its card, so that players are warned."
               : "Only a scene can kill, as only a scene can warn players first.");
    }
    if (const auto destination = std::exchange(fate.destination, std::nullopt)) {
      CardId venue(*destination);
      strip_venue_prefix(venue);
      judge_reference<VenueCard>(venue.text, "lead only to its author's venue");
    }
  }

  /// An author may not have written the other card yet.
  template <class Kind>
  void judge_reference(const std::string& text, std::string_view limit) {
    if (judged_.size() > trial_walks || !judged_.insert(std::string(Kind::kind) + text).second)
      return;
    if (goes_by(trial_.card, text) || card_by_author<Kind>(cards_, trial_.card.origin.author, text))
      return;
    if (const auto other = cards_.named<Kind>(text)) {
      note("not_allowed",
           fmt::format("A player's script can {}, and {} is not yours.", limit, (*other)->name));
    } else {
      note("", fmt::format("You have no {} called \"{}\" yet.", Kind::kind, shorten(text, 60)));
    }
  }

  void note(std::string_view code, std::string message, int line = 0) {
    if (std::ranges::find(problems_, message, &CardProblem::message) != problems_.end()) return;
    problems_.push_back(
        {std::string(code), std::string(trial_.field), std::move(message), 0, line});
  }

  const Catalogue& cards_;
  const ScriptOnTrial& trial_;
  CardProblems& problems_;
  Dice dice_ = Dice::seeded("trial");
  std::set<std::string> judged_;
  int64_t steps_ = 0;
};

}  // namespace

std::vector<std::string> open_functions() {
  std::vector<std::string> names(std::begin(questions), std::end(questions));
  names.insert(names.end(), std::begin(numbers), std::end(numbers));
  names.insert(names.end(), std::begin(names_asked), std::end(names_asked));
  return names;
}

int64_t try_script(const Catalogue& cards, const ScriptOnTrial& trial, const Vocabulary& vocabulary,
                   CardProblems& problems) {
  Trial run(cards, trial, problems);
  run.check_calls(vocabulary);
  return run.walk_about();
}

}  // namespace labyrinth::workshop
