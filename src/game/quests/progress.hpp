#pragma once

#include "game/quests/search.hpp"

// How errands and the search move on, by their stories.
namespace labyrinth::searching {

/// Deals a chain, and points to its first link.
Reply begin_search(Transaction& tx, Search& search, const CardId& informant);

/// Starts the story of a task's present step. The agent is free, and in the right place.
void play_task(Transaction& tx, Agent& agent, const Task& task);

/// Goes in to where Tristan is, and starts the legend's ending.
void play_ending(Transaction& tx, Agent& agent);

void add_progress(Rulebook& rulebook);

}  // namespace labyrinth::searching
