#pragma once

#include "engine/rulebook.hpp"

// Climbs that are over: their records, and the boards that rank them.
namespace labyrinth::climbing {

struct ClimbRecord {
  static constexpr std::string_view kind = "climb-record";
  static constexpr Index<ClimbRecord> by_board{"climb-record.board"};  ///< The best first.
  static constexpr Index<ClimbRecord> by_agent{"climb-record.agent"};  ///< The latest first.
  static constexpr size_t most_kept = 100;

  std::string id;
  AgentId agent;
  std::string board;
  Time ended{};
  std::string tower;
  int score = 0;
  bool won = false;
  int depth = 0;
  int turns = 0;
  int kills = 0;
  std::string outcome;
  std::vector<std::string> route;
  std::vector<std::string> kit;

  void list_in(Listings& listings) const;
};
LABYRINTH_FIELDS(ClimbRecord, id, agent, board, ended, tower, score, won, depth, turns, kills,
                 outcome, route, kit)

struct ShowScores {
  static constexpr std::string_view verb = "scores";
  std::optional<std::string> board;
};
LABYRINTH_FIELDS(ShowScores, board)

/// Makes room for it among the account's others.
const ClimbRecord& keep_record(Transaction& tx, ClimbRecord record);

/// As anyone may see it, with `data.record`.
Reply present_record(Transaction& tx, const ClimbRecord& record);

void add_records(Rulebook& rulebook);

}  // namespace labyrinth::climbing
