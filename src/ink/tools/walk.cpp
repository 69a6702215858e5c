#include "ink/tools/walk.hpp"

#include <algorithm>
#include <random>

namespace labyrinth::ink {
namespace {

constexpr size_t most_walk_errors = 20;

/// Of the choices that led to an error, how many its hint repeats.
constexpr size_t most_choices_quoted = 60;

class Walker {
 public:
  Walker(const std::shared_ptr<const Story>& story, const WalkOptions& options)
      : story_(story),
        options_(options),
        coverage_(story),
        dice_(static_cast<uint32_t>(options.seed)) {}

  WalkReport run() && {
    const Host host{.call = [this](std::string_view name, std::span<const Value> arguments) {
      return call(name, arguments);
    }};
    for (; report_.walks < options_.walks && has_steps(); ++report_.walks) walk_once(host);
    report_.unreached = coverage_.unreached();
    return std::move(report_);
  }

 private:
  bool has_steps() const { return steps_ < options_.max_steps; }

  void walk_once(const Host& host) {
    const auto seed = static_cast<int32_t>(int64_t{options_.seed} + report_.walks);
    Runner runner(story_, seed, options_.limits);
    coverage_.watch(runner);
    taken_.clear();
    for (int turns = 0; turns < options_.max_turns && has_steps(); ++turns) {
      Turn turn = runner.run(host);
      ++report_.turns;
      steps_ += turn.steps;
      if (turn.error) return record(std::move(*turn.error), seed);
      if (runner.ended()) {
        ++report_.ended;
        return;
      }
      taken_.push_back(dice_() % runner.choices().size());
      runner.choose(taken_.back()).value();
    }
  }

  ExternalResult call(std::string_view name, std::span<const Value> arguments) {
    if (options_.call) {
      if (auto result = options_.call(name, arguments); !result || *result) return result;
    }
    const auto external = std::ranges::find(story_->externals(), name, &External::name);
    steps_ += external - story_->externals().begin();
    if (external->has_fallback) return std::nullopt;
    return made_up_value();
  }

  /// A whole number does for a condition, a sum or text. Half are 0, so that both branches run.
  Value made_up_value() {
    if (dice_() % 2 == 0) return 0;
    constexpr uint32_t bounds[] = {1, 3, 20, 100};
    const uint32_t bound = bounds[dice_() % std::size(bounds)];
    return static_cast<int32_t>(1 + dice_() % bound);
  }

  void record(Diagnostic error, int32_t seed) {
    const bool is_known = std::ranges::any_of(report_.errors, [&](const Diagnostic& known) {
      return known.file == error.file && known.line == error.line &&
             (error.line > 0 || known.message == error.message);
    });
    if (is_known || report_.errors.size() >= most_walk_errors) return;
    if (!error.hint.empty()) error.hint += ' ';
    error.hint += fmt::format("It happened with seed {}, {}.", seed, route());
    report_.errors.push_back(std::move(error));
  }

  std::string route() const {
    if (taken_.empty()) return "before any choice";
    if (taken_.size() > most_choices_quoted) return fmt::format("after {} choices", taken_.size());
    std::string text = "after choosing";
    for (const size_t index : taken_) text += fmt::format(" {}", index + 1);
    return text;
  }

  const std::shared_ptr<const Story>& story_;
  const WalkOptions& options_;
  Coverage coverage_;
  std::mt19937 dice_;
  WalkReport report_;
  std::vector<size_t> taken_;
  uint64_t steps_ = 0;
};

}  // namespace

WalkReport walk(const std::shared_ptr<const Story>& story, const WalkOptions& options) {
  return Walker(story, options).run();
}

}  // namespace labyrinth::ink
