// The only file that includes CLI11, which is slow to compile.
#include <CLI/CLI.hpp>
#include <charconv>
#include <csignal>
#include <iostream>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/deck_tools.hpp"
#include "cli/floor.hpp"
#include "cli/hosting.hpp"
#include "cli/receipt_check.hpp"
#include "cli/report.hpp"
#include "cli/simulate.hpp"
#include "ink/tools/commands.hpp"
#include "terminal/play.hpp"

#ifdef LABYRINTH_MIMALLOC
#include <mimalloc.h>
#endif

namespace labyrinth {
namespace {

/// A busy server waits mostly for memory, and finds it sooner in large pages. Only what it needs
/// beyond its start is in them, so a small world stays small.
void ask_for_large_pages() {
#ifdef LABYRINTH_MIMALLOC
  mi_option_set_enabled_default(mi_option_large_os_pages, true);
#endif
}

/// CLI11's own conversion reads 010 as 8, and lets -1 wrap around.
template <class Number>
Number number_from(const std::string& flag, std::string_view text,
                   Number lowest = std::numeric_limits<Number>::min()) {
  Number number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  if (error == std::errc() && end == text.end() && number >= lowest) return number;
  throw CLI::ValidationError(flag, fmt::format("\"{}\" is not a whole number from {} to {}", text,
                                               lowest, std::numeric_limits<Number>::max()));
}

/// The command line's grammar, and what was found in it.
class Program {
 public:
  Program() {
    app_.set_version_flag("--version", "labyrinth " LABYRINTH_VERSION, "Print the version");
    app_.require_subcommand(0, 1);
    add_config(app_);
    add_serve();
    add_play();
    add_script();
    add_ink();
    add_deck();
    add_receipt();
    add_floor();
    add_world();
    add_simulate();
  }

  int run(int argc, char** argv) {
    try {
      app_.parse(argc, argv);
    } catch (const CLI::Success& answered) {
      return app_.exit(answered);
    } catch (const CLI::ParseError& error) {
      std::cerr << printable(explain(error)) << "\nAdd --help to see the commands and flags.\n";
      return exit_usage;
    }
    if (action_) return action_();
    std::cerr << app_.help();
    return exit_usage;
  }

 private:
  using Action = std::function<int()>;
  using Take = std::function<void(const std::string&)>;

  CLI::App& add_group(const std::string& name, const std::string& help) {
    return *app_.add_subcommand(name, help)->require_subcommand(0, 1);
  }

  CLI::App& add_command(CLI::App& parent, const std::string& name, const std::string& help,
                        Action action) {
    return *parent.add_subcommand(name, help)->callback([this, action = std::move(action)] {
      action_ = action;
    });
  }

  /// An empty value is refused: it is most often a shell variable that was never set.
  static CLI::Option* add_value(CLI::App& command, const std::string& flag,
                                const std::string& value, const std::string& help, Take take) {
    const auto take_all = [flag, take = std::move(take)](const CLI::results_t& values) {
      for (const auto& each : values) {
        if (each.empty()) throw CLI::ValidationError(flag, "the value is empty");
        take(each);
      }
      return true;
    };
    return command.add_option(flag, CLI::callback_t(take_all), help)->type_name(value);
  }

  static Take into(std::string& text) {
    return [&text](const std::string& value) { text = value; };
  }

  static Take onto(std::vector<std::string>& list) {
    return [&list](const std::string& value) { list.push_back(value); };
  }

  CLI::Option* add_file(CLI::App& command, const std::string& name, const std::string& help) {
    return add_value(command, name, "", help, into(file_))->required();
  }

  void add_config(CLI::App& command) {
    add_value(command, "--config", "FILE", "Read settings from a TOML file; flags override it",
              into(config_));
  }

  void add_world_flags(CLI::App& command, const std::string& default_world) {
    add_config(command);
    add_value(command, "--world", "FILE|URL",
              "The world's file, or postgres://… (default: " + default_world + ")",
              into(flags_.world));
    add_value(command, "--distribution", "NAME|FILE",
              "A new world's decks and rules (default: official)", into(flags_.distribution));
    add_value(command, "--deck", "PATH", "Add a deck; repeatable", onto(flags_.decks))->take_all();
    add_value(command, "--without-deck", "NAME|PATH", "Drop a deck; repeatable",
              onto(flags_.without_decks))
        ->take_all();
    add_value(command, "--rule", "KEY=VALUE", "Change a rule; repeatable",
              [this](const auto& text) {
                const auto rule = parse_rule_setting(text);
                if (!rule) throw CLI::ValidationError(rule.error().message);
                flags_.rules.push_back(*rule);
              })
        ->take_all();
    add_value(command, "--seed", "N", "For tests: replaces a new world's random secret",
              [this](const auto& text) { flags_.seed = number_from<uint64_t>("--seed", text); });
  }

  /// The flags, over the file's settings.
  int with_settings(const std::function<int(const Settings&)>& command) const {
    if (config_.empty()) return command(flags_);
    const auto written = read_settings(config_);
    return written ? command(overlay(*written, flags_)) : report(written.error(), std::cerr);
  }

  void add_serve() {
    auto& serve = add_command(app_, "serve", "Host a world", [this] {
      ask_for_large_pages();
      return with_settings(run_serve);
    });
    add_value(serve, "--listen", "HOST:PORT", "Where to listen (default: 127.0.0.1:7777)",
              into(flags_.listen));
    add_value(serve, "--public-url", "URL", "Where players reach the server, if behind a proxy",
              into(flags_.public_url));
    add_value(serve, "--moderator", "NAME", "The name of the host's own account",
              into(flags_.moderator));
    add_value(serve, "--trusted-proxy", "ADDRESS",
              "A reverse proxy's address or network; repeatable", onto(flags_.trusted_proxies))
        ->take_all();
    add_value(serve, "--max-connections", "N", "The most at once (default: 10000)",
              [this](const auto& text) {
                flags_.max_connections = number_from("--max-connections", text, 1);
              });
    add_value(serve, "--nats", "URL", "Where nodes that share a database hear each other",
              into(flags_.nats));
    add_value(serve, "--backups", "FOLDER", "Keep backups here", into(flags_.backups));
    add_value(serve, "--backup-every", "TIME", "Such as 6h (default: 1d)",
              [this](const auto& text) {
                flags_.backup_every = parse_duration(text);
                if (!flags_.backup_every)
                  throw CLI::ValidationError("--backup-every", "give a time such as 6h");
              });
    add_value(
        serve, "--backups-kept", "N", "How many of the latest (default: 7)",
        [this](const auto& text) { flags_.backups_kept = number_from("--backups-kept", text, 1); });
    add_value(serve, "--log-format", "text|json", "Of the log on standard error",
              into(flags_.log_format));
    serve.add_flag_callback(
        "--no-rate-limits", [this] { flags_.rate_limits = false; }, "For tests and benchmarks");
    add_world_flags(serve, "one per distribution, in your data folder");
  }

  void add_play() {
    auto& play = add_command(app_, "play", "Play in this terminal", [this] {
      return with_settings([this](const Settings& settings) {
        play_.world = settings.world_options();
        const auto played = terminal::play(play_);
        return played ? exit_fine : report(played.error(), std::cerr);
      });
    });
    play.add_flag("--plain", play_.plain, "Linear text, for screen readers");
    add_value(play, "--name", "NAME", "Who to play (default: the last, or ask)", into(play_.name));
    auto* server = add_value(play, "--server", "URL", "Play on a server", into(play_.server));
    add_value(play, "--code", "CODE", "Sign in with a code from `link`", into(play_.code))
        ->needs(server);
    add_value(play, "--keys", "FILE", "Key bindings (default: ~/.config/labyrinth/keys.toml)",
              into(play_.keys));
    add_world_flags(play, "one per distribution, in your data folder");
    server->excludes("--world", "--distribution", "--deck", "--without-deck", "--rule", "--seed");
  }

  void add_script() {
    auto& script =
        add_command(app_, "script", "Play commands, printing a JSON reply to each", [this] {
          return with_settings(
              [this](const Settings& settings) { return run_script(settings, file_); });
        });
    add_value(script, "FILE", "",
              "Lines of `NAME: command`, JSON commands and `@wait 10m` (default: standard input)",
              into(file_));
    add_world_flags(script, "none, so nothing is kept");
  }

  void add_story_seed(CLI::App& command, const std::string& help) {
    add_value(command, "--seed", "N", help,
              [this](const auto& text) { story_seed_ = number_from<int32_t>("--seed", text); });
  }

  void add_ink() {
    auto& group = add_group("ink", "Play, check and compile Ink stories");
    const std::string story = "An .ink script or compiled .json";

    auto& play =
        add_command(group, "play", "Play a story, reading one choice number a line", [this] {
          const auto seed =
              story_seed_.value_or(static_cast<int32_t>(Dice(random_digest()).next() >> 33));
          return ink::play_file(file_, seed, std::cin, std::cout, std::cerr);
        });
    add_file(play, "FILE", story);
    add_story_seed(play, "Fixes the story's dice (default: random)");

    auto& check = add_command(group, "check", "Report a story's faults", [this] {
      return run_ink_check(file_, walks_, story_seed_.value_or(1));
    });
    add_file(check, "FILE", story);
    add_value(check, "--walks", "N", "Also play it at random, for errors and lines never reached",
              [this](const auto& text) { walks_ = number_from("--walks", text, 0); });
    add_story_seed(check, "Chooses other walks (default: 1)");

    auto& compile = add_command(group, "compile", "Write Ink's standard JSON",
                                [this] { return ink::compile_file(file_, output_, std::cerr); });
    add_file(compile, "FILE", story);
    add_value(compile, "-o,--output", "OUT.json", "Where to write (default: FILE.json)",
              into(output_));
  }

  void add_deck() {
    auto& group = add_group("deck", "Work on a deck of cards");
    add_file(add_command(group, "new",
                         "Begin a deck, with a card of each main kind and schemas for editors",
                         [this] { return run_deck_new(file_.empty() ? "my-deck" : file_); }),
             "PATH", "A new folder (default: my-deck)")
        ->required(false);
    add_file(add_command(group, "check", "Report a deck's faults and count its cards",
                         [this] { return run_deck_check(file_); }),
             "PATH", "A folder or zip");

    auto& pack = add_command(group, "pack", "Check a deck, and zip it",
                             [this] { return run_deck_pack(file_, output_); });
    add_file(pack, "PATH", "A folder");
    add_value(pack, "-o,--output", "OUT.zip", "Where to write (default: PATH.zip)", into(output_));

    add_value(add_command(group, "schema", "Print the JSON Schema of a kind of card",
                          [this] { return run_deck_schema(file_); }),
              "KIND", "", "Such as prop (default: all, by kind)", into(file_));
  }

  void add_receipt() {
    auto& receipt = add_command(app_, "receipt", "Verify a receipt that `forget` gave",
                                [this] { return run_receipt_check(file_, world_key_); });
    add_file(receipt, "RECEIPT", "The receipt, or a file that holds it");
    add_value(receipt, "--key", "HEX", "The key of the world that should have signed it",
              into(world_key_));
  }

  void add_floor() {
    auto& floor = add_command(app_, "floor", "Draw a floor of the Tower in every timeline", [this] {
      return with_settings(
          [this](const Settings& settings) { return run_floor(settings, floor_); });
    });
    auto* depth =
        add_value(floor, "--depth", "N", "Which main floor (default: 1)",
                  [this](const auto& text) { floor_.depth = number_from("--depth", text, 1); });
    auto* branch =
        add_value(floor, "--branch", "NAME", "A branch's floor instead", into(floor_.branch))
            ->excludes(depth);
    add_value(floor, "--storey", "N", "Which floor of that branch (default: 1)",
              [this](const auto& text) { floor_.storey = number_from("--storey", text, 1); })
        ->needs(branch);
    floor.add_flag("--json", floor_.json, "Print it for programs");
    add_world_flags(floor, "");
    floor.remove_option(floor.get_option("--world"));
    floor.get_option("--seed")->description("Chooses the floor (default: 1)");
    floor.get_option("--distribution")->description("Whose tower (default: official)");
  }

  void add_world() {
    auto& group = add_group(
        "world", "Look after a world, in a file or at postgres://…, even while it is served");
    auto& check = add_command(group, "check", "Audit the file and every invariant",
                              [this] { return run_world_check(file_); });
    add_file(check, "FILE", "The world");

    auto& backup = add_command(group, "backup", "Copy a world as it is at this moment",
                               [this] { return run_world_backup(file_, output_); });
    add_file(backup, "FILE", "The world");
    add_value(backup, "OUT", "", "The copy, which must not exist yet", into(output_))->required();

    auto& restore = add_command(group, "restore", "Check a backup, and put it in a world's place",
                                [this] { return run_world_restore(file_, output_); });
    add_file(restore, "BACKUP", "The backup, which stays as it is");
    add_value(restore, "FILE", "", "The world; a file that is there is moved aside", into(output_))
        ->required();

    auto& exporting = add_command(group, "export", "Write a world as JSON lines",
                                  [this] { return run_world_export(file_, output_); });
    add_file(exporting, "FILE", "The world");
    add_value(exporting, "OUT", "", "A new file (default: standard output)", into(output_));

    auto& importing = add_command(group, "import", "Make a world from what export wrote",
                                  [this] { return run_world_import(file_, output_); });
    add_file(importing, "FILE", "The new world");
    add_value(importing, "IN", "", "The export (default: standard input)", into(output_));
  }

  void add_simulate() {
    auto& group = add_group("simulate", "Let bots play, and report how it went");
    auto& world = add_command(group, "world", "Bots live in a world on a virtual clock", [this] {
      return with_settings(
          [this](const Settings& settings) { return run_simulate_world(settings, simulation_); });
    });
    add_value(world, "--agents", "N", "How many bots (default: 20)",
              [this](const auto& text) { simulation_.agents = number_from("--agents", text, 1); });
    add_value(world, "--commands", "N", "How many they send in all (default: 20000)",
              [this](const auto& text) {
                simulation_.commands = number_from<int64_t>("--commands", text, 1);
              });
    world.add_flag("--json", simulation_.json, "Print the whole report as JSON");
    add_world_flags(world, "none, so nothing is kept");

    auto& climbs = add_command(group, "climbs", "A bot climbs the Tower, again and again", [this] {
      return with_settings(
          [this](const Settings& settings) { return run_simulate_climbs(settings, simulation_); });
    });
    add_value(climbs, "--bot", "NAME",
              "careful (the default), sneak, brawler, shifter, button or random",
              into(simulation_.bot));
    add_value(climbs, "--runs", "N", "How many climbs (default: 20)",
              [this](const auto& text) { simulation_.runs = number_from("--runs", text, 1); });
    climbs.add_flag("--json", simulation_.json, "Print the whole report as JSON");
    add_world_flags(climbs, "none, so nothing is kept");
  }

  /// Names the first word that was not understood, and what it may be a slip for.
  std::string explain(const CLI::ParseError& error) const {
    const auto extras = app_.remaining(true);
    if (extras.empty()) return error.what();
    const CLI::App* command = &app_;
    while (!command->get_subcommands().empty()) command = command->get_subcommands().front();
    std::vector<std::string> known;
    for (const auto* each : command->get_subcommands({})) known.push_back(each->get_name());
    for (const auto* each : command->get_options()) known.push_back(each->get_name());
    return fmt::format("{} does not take \"{}\".{}", command->get_name(), extras.front(),
                       did_you_mean(extras.front(), known));
  }

  CLI::App app_{"Labyrinth, a persistent multiplayer roguelike", "labyrinth"};
  Action action_;
  Settings flags_;
  terminal::PlayOptions play_;
  std::string config_;
  std::string file_;
  std::string output_;
  std::string world_key_;
  std::optional<int32_t> story_seed_;
  int walks_ = 0;
  SimulateFlags simulation_;
  FloorRequest floor_;
};

}  // namespace
}  // namespace labyrinth

int main(int argc, char** argv) {
  // A write past the file size limit should fail its commit, not end the process.
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    return labyrinth::Program().run(argc, argv);
  } catch (const std::exception& failure) {
    std::cerr << "labyrinth: " << failure.what() << '\n';
    return labyrinth::exit_bad_input;
  }
}
