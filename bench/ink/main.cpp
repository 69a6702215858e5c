// Measures the Ink library beside inkjs on The Intercept. The status is 1 if a target is missed.

#include <fmt/core.h>
#include <malloc.h>

#include <cctype>
#include <cstdio>
#include <random>
#include <sstream>
#include <stdexcept>

#include "base/files.hpp"
#include "ink/compiler/compile.hpp"
#include "ink/runtime/json.hpp"
#include "ink/runtime/runner.hpp"
#include "timing.hpp"

namespace labyrinth::ink {
namespace {

using StoryPointer = std::shared_ptr<const Story>;

constexpr int walks = 300;
constexpr std::string_view story_path =
    LABYRINTH_SOURCE_DIR "/../shared/ink/stories/the-intercept/story.ink";

struct Figures {
  double compile_ms = 0;
  double play_ms = 0;
  size_t text_bytes = 0;
};

Figures measure_inkjs() {
  const auto command =
      fmt::format("node '{}/bench/ink/inkjs.mjs' '{}' {}", LABYRINTH_SOURCE_DIR, story_path, walks);
  std::string line(256, '\0');
  // NOLINTNEXTLINE(bugprone-command-processor): the command is made of constants.
  if (FILE* pipe = popen(command.c_str(), "r")) {
    line.resize(std::fread(line.data(), 1, line.size(), pipe));
    pclose(pipe);
  }
  Figures figures;
  if (!(std::istringstream(line) >> figures.compile_ms >> figures.play_ms >> figures.text_bytes)) {
    throw std::runtime_error("inkjs did not run. Install it with `npm ci`.");
  }
  return figures;
}

StoryPointer compiled(std::string_view source) {
  const Compiled result = compile(source);
  if (!result.story) throw std::runtime_error(to_string(result.diagnostics));
  return result.story;
}

/// The same walks as inkjs.mjs takes. `at_choices` sees the runner whenever it waits.
template <class Visit>
size_t play_all(const StoryPointer& story, Visit at_choices) {
  std::minstd_rand dice(1);  // NOLINT(bugprone-random-generator-seed): both sides must agree.
  size_t bytes = 0;
  for (int walk = 1; walk <= walks; ++walk) {
    Runner runner(story, walk);
    for (;;) {
      for (const Line& line : runner.run().lines) bytes += line.text.size() + line.has_newline;
      if (runner.ended()) break;
      for (const Choice& choice : runner.choices()) bytes += choice.text.size();
      at_choices(runner);
      runner.choose(dice() % runner.choices().size()).value();
    }
  }
  return bytes;
}

/// The allocator's own count, averaged over many runners, at the turn where it is greatest.
size_t peak_live_bytes(const StoryPointer& story) {
  constexpr size_t players = 2000;
  const size_t before = mallinfo2().uordblks;
  std::vector<Runner> runners;
  size_t peak = 0;
  for (int walk = 1; walk <= 20; ++walk) {
    runners.clear();
    for (size_t player = 0; player < players; ++player) runners.emplace_back(story, walk);
    for (std::minstd_rand dice(walk); !runners.front().ended();) {
      for (Runner& runner : runners) runner.run();
      peak = std::max(peak, (mallinfo2().uordblks - before) / players);
      if (runners.front().ended()) break;
      const size_t index = dice() % runners.front().choices().size();
      for (Runner& runner : runners) runner.choose(index).value();
    }
  }
  return peak;
}

bool is_name_letter(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

/// The script, then nine more copies of its knots under new names.
std::string ten_times(const std::string& source, const Story& story) {
  const std::string_view knots = std::string_view(source).substr(source.find("\n=== start"));
  std::string longer = source;
  for (int copy = 1; copy < 10; ++copy) {
    for (auto at = knots.begin(); at != knots.end();) {
      const auto end = std::max(at + 1, std::find_if_not(at, knots.end(), is_name_letter));
      const std::string_view word(at, end);
      longer += word;
      const bool is_function = word == "raise" || word == "lower";
      if (story.has_knot(word) && !is_function) longer += fmt::format("_{}", copy);
      at = end;
    }
  }
  return longer;
}

bool report(std::string_view name, const std::string& figures, bool met) {
  fmt::print("{:<22}{}{}\n", name, figures, met ? "" : "  MISSED");
  return met;
}

bool compare_speed(const std::string& source, const StoryPointer& story) {
  const Figures theirs = measure_inkjs();
  Figures ours;
  ours.compile_ms = median_ms(101, [&] { compiled(source); });
  ours.play_ms = median_ms(21, [&] { ours.text_bytes = play_all(story, [](Runner&) {}); });
  if (ours.text_bytes != theirs.text_bytes) throw std::runtime_error("The walks differ.");
  const std::string longer = ten_times(source, *story);
  const double longer_ms = median_ms(21, [&] { compiled(longer); });

  const double compile_ratio = theirs.compile_ms / ours.compile_ms;
  const double play_ratio = theirs.play_ms / ours.play_ms;
  const double growth = longer_ms / ours.compile_ms;
  bool met = report("compile",
                    fmt::format("{:.2f} ms; inkjs {:.1f} ms; {:.1f} times as fast (target 10)",
                                ours.compile_ms, theirs.compile_ms, compile_ratio),
                    compile_ratio >= 10);
  met &= report("playthroughs",
                fmt::format("{:.0f} a second; inkjs {:.0f}; {:.1f} times as fast (target 15)",
                            walks * 1000 / ours.play_ms, walks * 1000 / theirs.play_ms, play_ratio),
                play_ratio >= 15);
  met &=
      report("ten times the script",
             fmt::format("{:.1f} ms; {:.1f} times the cost (target: under 15)", longer_ms, growth),
             growth < 15);
  return met;
}

bool measure_state(const StoryPointer& story) {
  std::vector<std::string> saves;
  play_all(story, [&](Runner& runner) { saves.push_back(runner.save()); });
  const double reload_ms = median_ms(5, [&] {
    for (const auto& saved : saves) Runner::load(story, saved).value().save();
  });
  const std::string pinned = to_pinned(*story);
  report("saved state",
         fmt::format("{} bytes at most; {:.1f} microseconds to load and save",
                     std::ranges::max(saves, {}, &std::string::size).size(),
                     1000 * reload_ms / static_cast<double>(saves.size())),
         true);
  report("pinned JSON",
         fmt::format("{} bytes; {:.2f} ms to load", pinned.size(),
                     median_ms(21, [&] { load_json(pinned).value(); })),
         true);
  const size_t live = peak_live_bytes(story);
  return report("live story", fmt::format("{} bytes at most (target 8192)", live), live <= 8192);
}

int run() {
  const auto source = read_file(story_path, CompileLimits().source_bytes);
  if (!source) {
    fmt::print("Skipped: The Intercept is not in ../shared/ink.\n");
    return 0;
  }
  const StoryPointer story = compiled(*source);
  const bool fast = compare_speed(*source, story);
  const bool small = measure_state(story);
  time_runaways();
  return fast && small ? 0 : 1;
}

}  // namespace
}  // namespace labyrinth::ink

int main() {
  try {
    return labyrinth::ink::run();
  } catch (const std::exception& problem) {
    fmt::print(stderr, "{}\n", problem.what());
    return 1;
  }
}
