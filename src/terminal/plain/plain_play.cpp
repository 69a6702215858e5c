#include "terminal/plain/plain_play.hpp"

#include <algorithm>
#include <charconv>

#include "base/text.hpp"
#include "terminal/client/kit.hpp"
#include "terminal/client/signals.hpp"
#include "terminal/plain/narration.hpp"

namespace labyrinth::terminal {
namespace {

/// A listener cannot skim, so only what has changed is said unasked.
class PlainPlay {
 public:
  PlainPlay(Teletype& teletype, Game& game) : out_(teletype), game_(game) {}

  Parting run() {
    out_.say("Type a number or a command. \"around\" describes the place, and \"keys\" explains.");
    report();
    const auto on_news = [this] {
      report();
      return !game_.outage() || !game_.outage()->final;
    };
    while (const auto line = out_.read("> ", &game_, on_news)) {
      const std::string word = fold(trim(*line));
      if (word == "quit") return Parting::for_good;
      if (word == "menu") break;
      if (!answer_locally(word)) send(std::string(trim(*line)));
    }
    return Parting::to_menu;
  }

 private:
  bool answer_locally(const std::string& word) {
    if (word == "around" || word == "a") {
      survey();
    } else if (word == "status") {
      tell_status();
    } else if (word == "actions") {
      list(game_.actions());
    } else if (word == "again") {
      const auto& story = game_.story();
      for (const auto& entry : story) {
        if (entry.turn == story.back().turn) out_.say(entry);
      }
    } else if (word == "save picture") {
      game_.keep_picture();
      tell_story();
      out_.say(std::exchange(game_.hint, {}));
    } else if (word == "keys" || word == "?") {
      explain_plain_play(out_);
    } else {
      return false;
    }
    return true;
  }

  void send(const std::string& line) {
    const size_t gap = line.find(' ');
    const auto running = fold(line.substr(0, gap)) == "run" && gap != std::string::npos
                             ? parse_direction(line.substr(gap + 1))
                             : std::nullopt;
    if (line.find_first_not_of("0123456789") == std::string::npos) {
      const auto index = index_among(line, listed_.size());
      if (!index) return out_.say(fmt::format("Type a number from 1 to {}.", listed_.size()));
      game_.act(listed_[*index]);
    } else if (const auto direction = parse_direction(line)) {
      game_.move(fmt::format("step {}", name_of_choice(*direction)));
    } else if (running) {
      game_.move(line_to_run(game_.view(), *running));
    } else {
      game_.act({.line = line});
    }
    const uint64_t told_before = told_;
    while (!game_.settle(std::chrono::milliseconds(250)) && stop_signal() == 0) {
      if (game_.outage() && game_.outage()->final) return;
      tell_story();
    }
    tell_story();
    if (told_ == told_before && game_.hint.empty()) out_.say(tell_ways(game_.view()));
    out_.say(std::exchange(game_.hint, {}));
    report();
  }

  void tell_story() {
    for (const auto& entry : game_.story()) {
      if (entry.serial > told_) out_.say(entry);
      told_ = std::max(told_, entry.serial);
    }
  }

  void say_if_new(std::string& last, const std::string& text) {
    if (std::exchange(last, text) != text) out_.say(text);
  }

  void report() {
    tell_story();
    if (game_.is_waiting() || std::exchange(reported_turn_, game_.turn()) == game_.turn()) return;
    const WorldView& view = game_.view();
    say_if_new(condition_, tell_condition(view));
    say_if_new(watch_, tell_watch(view));
    std::vector<std::string> sighted;
    for (const auto& each : sightings_in(view)) {
      if (!each.creature && each.at != view.here.point()) continue;
      sighted.push_back(tell_sighting(view, each));
      if (std::ranges::find(sighted_, sighted.back()) == sighted_.end()) out_.say(sighted.back());
    }
    sighted_ = std::move(sighted);
    out_.say(tell_peril(view));
    if (!std::ranges::equal(listed_, game_.actions(), [](const Action& a, const Action& b) {
          return a.label == b.label && a.line == b.line && a.at == b.at;
        }))
      list(game_.actions());
  }

  void list(std::vector<Action> actions) {
    listed_ = std::move(actions);
    for (int number = 0; const auto& each : listed_)
      out_.say(fmt::format("{}. {}", ++number, each.label));
  }

  void survey() {
    const WorldView& view = game_.view();
    const SeenTile* underfoot = view.terrain.at(view.here.point());
    out_.say(fmt::format("{}. Underfoot: {}.", view.place.name,
                         underfoot ? underfoot->name : "nothing"));
    for (const auto direction : all_directions) out_.say(tell_direction(view, direction));
    out_.say(tell_scenery(view));
    out_.say(tell_watch(view));
    out_.say(tell_peril(view));
    std::vector<Action> things;
    for (const auto& each : sightings_in(view))
      things.push_back({tell_sighting(view, each), each.line});
    if (things.empty()) return out_.say("Nothing else is in view.");
    out_.say("In view; a number goes to it, or attacks a foe:");
    list(std::move(things));
  }

  void tell_status() {
    const WorldView& view = game_.view();
    out_.say(fmt::format("{}, in {}. {}", game_.me().name, view.place.name, tell_condition(view)));
    if (const auto& climb = view.climb) {
      out_.say(fmt::format("Depth {} of {}, turn {}. The alert is {}, and a squad comes at {}.",
                           climb->depth, climb->depths, climb->turn, climb->alert,
                           climb->next_squad));
      if (climb->level) {
        out_.say(fmt::format("Level {}, with {} experience of {}.", climb->level->now,
                             climb->level->experience, climb->level->next));
      }
    } else if (const auto& breath = view.sheet.breath) {
      out_.say(fmt::format("Breath {} of {}.", breath->now, breath->max));
    }
    for (const auto& place : kit_in(view)) out_.say(kit_label(place) + '.');
  }

  Teletype& out_;
  Game& game_;
  uint64_t told_ = 0;
  uint64_t reported_turn_ = 0;
  std::string condition_;
  std::string watch_;
  std::vector<std::string> sighted_;
  std::vector<Action> listed_;  ///< What the numbers mean: those that the player last heard.
};

}  // namespace

Parting play_plainly(Teletype& teletype, Game& game) {
  return PlainPlay(teletype, game).run();
}

void explain_plain_play(Teletype& teletype) {
  for (const std::string_view line : {
           "A number takes that action, and Enter alone takes the first. That is enough to play.",
           "n, ne, e, se, s, sw, w and nw take a step, or strike a foe.",
           "run north: goes straight on.",
           "around, or a: what lies in each direction, and where everything is.",
           "status: your health, and what you carry.",
           "actions: the numbered actions again. again: the last reply again.",
           "In a climb: explore, fight, shift and a timeline's number, foes, route and ascend.",
           "save picture: keeps the last reply's picture as a file.",
           "help: all of the game's commands.",
           "menu, or quit. Every turn is saved as it is made.",
       })
    teletype.say(line);
}

std::optional<size_t> index_among(std::string_view typed, size_t count) {
  size_t number = typed.empty() ? 1 : 0;
  const bool is_whole = std::from_chars(typed.begin(), typed.end(), number).ptr == typed.end();
  return is_whole && number >= 1 && number <= count ? std::optional(number - 1) : std::nullopt;
}

}  // namespace labyrinth::terminal
