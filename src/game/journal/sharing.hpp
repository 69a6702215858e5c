#pragma once

#include "game/journal/entries.hpp"

// Who may read a journal, and the whole of one for a page or a file.
namespace labyrinth {

inline constexpr std::string_view journal_path = "/journal";

struct ListJournals {
  static constexpr std::string_view verb = "journals";
  std::optional<int> page;
};
LABYRINTH_FIELDS(ListJournals, page)

struct TraceBuild {
  static constexpr std::string_view verb = "trace";
  std::string agent;
  std::string build;
};
LABYRINTH_FIELDS(TraceBuild, agent, build)

Reply publish_journal(Transaction& tx, const AgentId& owner);
Reply unpublish_journal(Transaction& tx, const AgentId& owner);
Reply export_journal(Transaction& tx, const AgentId& owner);
Reply link_to_journal(Transaction& tx, const AgentId& owner);

bool may_read_journal(Transaction& tx, const AgentId& reader, const AgentId& owner);

/// The owner, by name. The code is `unpublished`, or that of `find_account`.
Result<AgentId> find_readable_journal(Transaction& tx, const AgentId& reader,
                                      std::string_view name);

struct WholeJournal {
  AgentId owner;
  std::string name;
  std::string color;
  int lives = 0;
  int cycle = 1;
  std::vector<JournalPage> pages;  ///< Section by section.
};

/// For anyone, if it is published or `key` is that of a recent export. The code is `not_found`.
Result<WholeJournal> whole_journal(Transaction& tx, const AgentId& owner, std::string_view key);

void add_sharing(Rulebook& rulebook);

}  // namespace labyrinth
