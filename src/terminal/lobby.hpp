#pragma once

#include "terminal/client/front.hpp"
#include "terminal/client/profile.hpp"
#include "terminal/play.hpp"

namespace labyrinth::terminal {

/// The main menu and all that leads from it into a game, on either front.
class Lobby {
 public:
  Lobby(Front& front, PlayOptions options, Profile profile)
      : front_(front), options_(std::move(options)), profile_(std::move(profile)) {}

  /// Until the player quits. It fails if the world or server that the options name is out of reach.
  Result<> run();

  /// What should be said once the terminal is given back, such as the warnings of decks.
  const Diagnostics& remarks() const { return remarks_; }

 private:
  using Outcome = Result<Parting>;

  Outcome main_menu(const std::string& note);
  Outcome resume(const Seat& seat);
  Outcome new_game();
  Outcome pick_server();
  Outcome show_scores();

  /// With no name: the last one used in that world, unless the game is `fresh`.
  Outcome play_here(const WorldOptions& options, std::string name, bool fresh);
  Outcome play_there(std::string_view address, const std::string& name, const std::string& code);
  /// Asks for another if it has none, or the server no longer knows it.
  Outcome play_with_token(Seat seat);
  Outcome play(Game& game, Seat seat);

  Result<std::unique_ptr<World>> open_world(const WorldOptions& options);
  /// The latest, and by that name if one is given.
  std::optional<Seat> seat_like(const Seat& wanted) const;
  std::string usual_name() const;
  void remember(const std::function<void(Profile&)>& change);

  Front& front_;
  PlayOptions options_;
  Profile profile_;
  Diagnostics remarks_;
};

}  // namespace labyrinth::terminal
