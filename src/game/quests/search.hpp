#pragma once

#include "game/agents/agent.hpp"
#include "game/quests/county.hpp"
#include "game/quests/search_cards.hpp"

// Where an agent stands with the search for Tristan, with errands and with factions.
namespace labyrinth::searching {

inline constexpr std::string_view search_title = "The search for Tristan";
inline constexpr std::string_view search_id = "tristan";

/// An errand with its blanks filled.
struct Task {
  CardId card;
  CardId giver;
  CardId other;
  Point site;
  size_t step = 0;   ///< 0 until the giver has asked, and then from 1.
  std::string note;  ///< What its story has asked to have remembered.
  int pleased = 0;
  std::string played;   ///< The scene that last moved it on.
  bool barred = false;  ///< A link whose giver's faction stands in the way.
  bool admitted = false;
  bool is_trial = false;  ///< The price of getting past a bar.
};
LABYRINTH_FIELDS(Task, card, giver, other, site, step, note, pleased, played, barred, admitted,
                 is_trial)

/// It lasts one life, and one cycle.
struct Search {
  static constexpr std::string_view kind = "search";
  static constexpr size_t most_sides = 3;

  AgentId id;
  std::vector<Task> chain;
  size_t link = 0;   ///< The chain's length once every clue is in hand.
  std::string key;   ///< What the present link's giver must be shown.
  CardId broken_by;  ///< Whose killing ended the last chain.
  bool found = false;
  std::vector<Task> sides;

  std::map<CardId, int> favour;
  std::vector<CardId> rewarded_by;
  bool vouched_for = false;
  std::vector<CardId> met;
  std::vector<CardId> slain;
  std::vector<Point> heard_of;

  bool is_on_trail() const { return link < chain.size(); }
  bool has_all_clues() const { return !chain.empty() && link == chain.size(); }
  bool is_link(const Task& task) const { return is_on_trail() && &task == &chain[link]; }
  const Task* trial() const;

  void show_on(std::set<Channel>& channels) const { channels.insert(channel_of(id)); }
};
LABYRINTH_FIELDS(Search, id, chain, link, key, broken_by, found, sides, favour, rewarded_by,
                 vouched_for, met, slain, heard_of)

/// How often an account has run each errand, in all its lives.
struct ErrandCount {
  static constexpr std::string_view kind = "errand-count";

  AgentId id;
  std::map<CardId, int> done;
};
LABYRINTH_FIELDS(ErrandCount, id, done)

const Search& search_of(Transaction& tx, const AgentId& agent);
int times_done(Transaction& tx, const AgentId& agent, const CardId& errand);

/// The trial if there is one, then the other side errands, then the chain's present link.
std::vector<const Task*> open_tasks(const Search& search);

/// What to do next, and where.
struct Bearing {
  std::string text;
  const CountyPlace* place = nullptr;  ///< Null if it could be anywhere.
  CardId person;
  std::string action;  ///< The label of the button, once there.
};

/// Null before the giver has asked, or while the card's deck is away.
const ErrandStep* present_step(const Catalogue& cards, const Task& task);

Bearing bearing_of(Transaction& tx, const Search& search, const Task& task);

/// Of the search itself. There always is one.
Bearing main_bearing(Transaction& tx, const Search& search);

/// Says the next step, and notes that the agent has been told the way there.
Reply point_onward(Search& search, const Bearing& bearing);

/// Whether the agent is in that place's region.
bool is_at(Transaction& tx, const Agent& agent, const CountyPlace* place);

void add_search_records(Rulebook& rulebook);

}  // namespace labyrinth::searching
