#pragma once

#include "terminal/client/game.hpp"
#include "terminal/paint/canvas.hpp"

/// The story and its actions, set in type.
namespace labyrinth::terminal {

enum class Spacing {
  airy,    ///< With blank lines between paragraphs.
  close,   ///< A paragraph to a line.
  run_on,  ///< All as one, for the blows of a fight.
};

Lines lines_of(const Entry& entry, int width, Spacing spacing);

/// The end of the story: at least `rows` lines if it has them. What came before `turn` is dimmed.
Lines story_lines(std::span<const Entry> story, uint64_t turn, int width, int rows,
                  Spacing spacing);

/// What has been written since the player's last command.
std::span<const Entry> latest_entries(const Game& game);

int rows_for_actions(const std::vector<Action>& actions, int width);

/// One beneath another, scrolled so that the chosen one shows.
void paint_action_list(Canvas& canvas, Area area, const std::vector<Action>& actions,
                       size_t chosen);

/// Side by side, as many as fit.
void paint_action_strip(Canvas& canvas, Area area, const std::vector<Action>& actions,
                        bool numbered);

}  // namespace labyrinth::terminal
