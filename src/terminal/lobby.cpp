#include "terminal/lobby.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "cards/distribution.hpp"
#include "host/folders.hpp"
#include "terminal/client/local_link.hpp"
#include "terminal/client/signals.hpp"

namespace labyrinth::terminal {
namespace {

/// Those that have cards, the official one first.
std::vector<Distribution> shipped_distributions() {
  std::vector<Distribution> all;
  std::error_code ignored;
  for (const auto& file :
       std::filesystem::directory_iterator(data_folder() / "distributions", ignored)) {
    auto each = load_distribution(file.path().stem().string(), data_folder());
    if (each && !each->decks.empty()) all.push_back(std::move(*each));
  }
  std::ranges::sort(all, {},
                    [](const auto& each) { return std::pair(each.name != "official", each.name); });
  return all;
}

bool still_exists(const Seat& seat) {
  std::error_code ignored;
  return !seat.server.empty() || std::filesystem::exists(seat.world, ignored);
}

std::string describe(const Seat& seat) {
  return seat.server.empty() ? fmt::format("{} in {}", seat.name, seat.distribution)
                             : fmt::format("{} at {}", seat.name, seat.server);
}

}  // namespace

Result<> Lobby::run() {
  const WorldOptions& world = options_.world;
  const bool names_world = !world.world.empty() || !world.distribution.empty() || world.seed ||
                           !world.decks.empty() || !world.dropped_decks.empty() ||
                           !world.rules.empty() || !options_.name.empty();
  Outcome outcome = Parting::to_menu;
  if (!options_.server.empty()) {
    outcome = play_there(options_.server, options_.name, options_.code);
  } else if (names_world) {
    outcome = play_here(world, options_.name, false);
  }
  if (!outcome) return std::unexpected(outcome.error());
  while (outcome != Parting::for_good && stop_signal() == 0)
    outcome = main_menu(outcome ? "" : capitalize(outcome.error().message));
  return {};
}

Lobby::Outcome Lobby::main_menu(const std::string& note) {
  constexpr size_t most_seats_offered = 3;
  Menu menu{.note = note};
  std::vector<Seat> seats;
  for (const auto& seat : profile_.seats) {
    if (seats.size() == most_seats_offered || !still_exists(seat)) continue;
    seats.push_back(seat);
    menu.items.push_back({"Continue: " + describe(seat)});
  }
  for (const char* label : {"New game", "Play on a server", "Scores", "Help", "Quit"})
    menu.items.push_back({label});
  const auto picked = front_.choose(menu);
  if (!picked) return Parting::for_good;
  if (*picked < seats.size()) return resume(seats[*picked]);
  switch (*picked - seats.size()) {
    case 0:
      return new_game();
    case 1:
      return pick_server();
    case 2:
      return show_scores();
    case 3:
      front_.show_help();
      return Parting::to_menu;
    default:
      return Parting::for_good;
  }
}

Lobby::Outcome Lobby::resume(const Seat& seat) {
  if (!seat.server.empty()) return play_there(seat.server, seat.name, "");
  return play_here({.world = seat.world}, seat.name, false);
}

Lobby::Outcome Lobby::new_game() {
  const auto distributions = shipped_distributions();
  Menu menu{"A new game"};
  for (const auto& each : distributions)
    menu.items.push_back({capitalize(each.name), each.description});
  const auto picked = front_.choose(menu);
  if (!picked) return Parting::to_menu;
  return play_here({.distribution = distributions[*picked].name}, "", true);
}

Lobby::Outcome Lobby::show_scores() {
  std::vector<Entry> boards;
  std::vector<std::string> worlds;
  for (const auto& seat : profile_.seats) {
    if (!seat.server.empty() || !still_exists(seat) || !add_once(worlds, seat.world)) continue;
    const auto world = open_world({.world = seat.world});
    auto link = world ? link_to(**world, seat.name) : std::unexpected(world.error());
    Entry board{.text = {link ? "" : link.error().message}};
    if (link) {
      Game game(std::move(*link));
      game.ask("scores", [&](const Reply& reply) { board = entry_of(reply); });
      game.settle();
    }
    board.title = capitalize(seat.distribution);
    boards.push_back(std::move(board));
  }
  if (boards.empty())
    boards.push_back({.title = "Scores", .text = {"None yet. Start a new game, and climb."}});
  front_.show(boards);
  return Parting::to_menu;
}

Result<std::unique_ptr<World>> Lobby::open_world(const WorldOptions& options) {
  front_.announce("Winding the watch…");
  remarks_.clear();
  auto world = World::open(options, remarks_);
  if (!world && world.error().code == "world_in_use")
    world.error().message += "\nIf it is being served, join it: play --server 127.0.0.1:7777";
  return world;
}

Lobby::Outcome Lobby::play_here(const WorldOptions& options, std::string name, bool fresh) {
  const auto world = open_world(options);
  if (!world) return std::unexpected(world.error());
  std::error_code ignored;
  const Seat seat{.world = std::filesystem::weakly_canonical((*world)->path(), ignored).string(),
                  .distribution = (*world)->distribution()};
  const auto last = seat_like(seat);
  if (name.empty() && last && !fresh) name = last->name;

  Question question{.text = "What shall we call you?",
                    .suggestion = last ? last->name : usual_name()};
  if (last && has_account(**world, last->name))
    question.note =
        fmt::format("{} has played here before. Another name starts afresh.", last->name);
  for (const bool asking = name.empty();;) {
    const auto given = asking ? front_.ask(question) : name;
    if (!given) return Parting::to_menu;
    auto link = link_to(**world, *given);
    if (!link && !asking) return std::unexpected(link.error());
    if (!link) {
      question.note = link.error().message;
      continue;
    }
    Game game(std::move(*link));
    game.settle();
    const auto& climb = game.view().climb;
    const Menu unfinished{
        "A climb is under way", "", {{"Go on with it"}, {"Give it up, and start another"}}};
    if (fresh && climb && climb->turn > 0 && !climb->dream && front_.choose(unfinished) == 1)
      game.act({.line = "climb anew"});
    return play(game, seat);
  }
}

Lobby::Outcome Lobby::play(Game& game, Seat seat) {
  constexpr size_t most_history = 200;
  constexpr size_t longest_kept_line = 500;
  seat.name = game.me().name;
  remember([&](Profile& profile) { profile.sit(seat); });
  auto history = profile_.history;
  const Parting parting = front_.play(game, history);
  // A command on its way to a server is seen home.
  if (!game.outage()) game.settle(std::chrono::seconds(2));
  std::erase_if(history, [](const std::string& line) { return line.size() > longest_kept_line; });
  keep_last(history, most_history);
  remember([&](Profile& profile) { profile.history = history; });
  return parting;
}

std::optional<Seat> Lobby::seat_like(const Seat& wanted) const {
  for (const auto& seat : profile_.seats) {
    const bool same_world = seat.world == wanted.world && seat.server == wanted.server;
    if (same_world && (wanted.name.empty() || seat.is_same(wanted))) return seat;
  }
  return std::nullopt;
}

std::string Lobby::usual_name() const {
  if (!options_.name.empty()) return options_.name;
  if (!profile_.seats.empty()) return profile_.seats.front().name;
  const char* user = std::getenv("USER");
  return user && *user ? capitalize(user) : "Kestrel";
}

void Lobby::remember(const std::function<void(Profile&)>& change) {
  change(profile_);
  if (const auto kept = change_profile(change); !kept)
    remarks_.push_back(
        {.severity = Severity::warning, .file = "labyrinth", .message = kept.error().message});
}

}  // namespace labyrinth::terminal
