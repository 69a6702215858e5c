#pragma once

#include "game/wilds/earthworks.hpp"

namespace labyrinth {

/// The most cells that one command edits, and how far from the agent each way.
inline constexpr size_t most_cells_worked = 4096;
inline constexpr int building_reach = 24;
inline constexpr int foraging_reach = 32;

/// One command's edits, kept so that they can be undone.
struct Handiwork {
  static constexpr std::string_view kind = "handiwork";
  static constexpr int most_kept = 10'000;

  std::string id;
  Alterations alterations;
};
LABYRINTH_FIELDS(Handiwork, id, alterations)

std::string handiwork_key(const AgentId& author, int number);

/// Whether the agent is somewhere that can be built in at all. The code is `cannot_build`.
Result<> check_building_ground(Transaction& tx, const Agent& agent);

/// Why this agent may not alter this place, if it is somebody else's grove. The code is `grove`.
Result<> check_not_barred(Transaction& tx, const AgentId& agent, const PlaceId& place);

/// The carried prop that digs this block, or null if hands will do. The code is `needs_tool`.
Result<const Card*> tool_for(Transaction& tx, const AgentId& agent, const CardId& block);

/// Whether a new block may take the place of one that is there. Foraging may, and reaches further.
enum class Manner { fill_gaps, replace, forage };

/// Digs and places, by offsets from the agent's feet, all or nothing. The reply's `data` has
/// `changed` and `stock`, and its text says what was gained and spent.
Reply do_work(Transaction& tx, const Agent& agent, const std::vector<Brick>& bricks, Manner manner);

/// Credits and debits the author, and notes who has built in which region.
void settle_accounts(Transaction& tx, const AgentId& author, const Alterations& alterations);

/// "12 wood and 3 stone": of those with this sign, 1 or -1.
std::string list_materials(const Catalogue& cards, const Materials& materials, int sign);

/// The place and the cell in it that lie at an offset from the agent's feet.
std::pair<PlaceId, Cell> locate_offset(Transaction& tx, const Agent& agent, Cell offset);

}  // namespace labyrinth
