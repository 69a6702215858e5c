#pragma once

#include "game/agents/agent.hpp"

// What a journal holds. It belongs to the account, and outlasts every life and cycle.
namespace labyrinth {

/// The first four are stored as entries. The rest are read from what the account knows.
enum class JournalSection { deeds, places, notes, pictures, lore, lessons, builds };
LABYRINTH_ENUM(JournalSection, deeds, places, notes, pictures, lore, lessons, builds)

inline constexpr std::array journal_sections{
    JournalSection::deeds, JournalSection::places,  JournalSection::notes, JournalSection::pictures,
    JournalSection::lore,  JournalSection::lessons, JournalSection::builds};

struct Journal {
  static constexpr std::string_view kind = "journal";
  static constexpr Index<Journal> by_publication{"journal.published"};  ///< The latest first.

  AgentId id;
  int last_number = 0;
  std::map<std::string, int> places;  ///< From a place's name to its entry.
  std::optional<Time> published;
  bool shelved = false;  ///< By a moderator, so that it cannot be published.
  std::string export_key;
  Time export_until{};

  void list_in(Listings& listings) const;
};
LABYRINTH_FIELDS(Journal, id, last_number, places, published, shelved, export_key, export_until)

struct JournalEntry {
  static constexpr std::string_view kind = "journal-entry";
  static constexpr Index<JournalEntry> by_section{"journal-entry.section"};  ///< The oldest first.

  std::string id;
  AgentId owner;
  int number = 0;
  JournalSection section = JournalSection::deeds;
  int cycle = 1;
  std::string title;  ///< Never the player's own words.
  std::string text;

  bool is_handwritten() const {
    return section == JournalSection::notes || section == JournalSection::pictures;
  }
  void list_in(Listings& listings) const;
};
LABYRINTH_FIELDS(JournalEntry, id, owner, number, section, cycle, title, text)

/// Anything in a journal, as it is read.
struct JournalPage {
  std::string key;  ///< What `journal` takes to show it.
  JournalSection section = JournalSection::deeds;
  std::string title;
  std::string text;
  std::optional<int> cycle;
  std::optional<std::string> picture;
};
LABYRINTH_FIELDS(JournalPage, key, section, title, text, cycle, picture)

/// An agent reads a page of their own journal. Later systems add what can be done with it.
struct ShowingJournalPage {
  const Agent& agent;
  const JournalPage& page;
  Reply& reply;
};

const Journal& journal_of(Transaction& tx, const AgentId& owner);
std::string entry_key(const AgentId& owner, int number);

/// How many entries a stored section holds.
size_t room_in(JournalSection section);
bool is_full(Transaction& tx, const AgentId& owner, JournalSection section);

/// In a full section, the oldest entry makes room.
const JournalEntry& write_entry(Transaction& tx, const AgentId& owner, JournalSection section,
                                std::string title, std::string text);

/// The oldest first.
std::vector<JournalPage> journal_pages(Transaction& tx, const AgentId& owner,
                                       JournalSection section);

/// By an entry's number, or the id or name of lore or a build. The code is `no_entry`.
Result<JournalPage> find_journal_page(Transaction& tx, const AgentId& owner, std::string_view text);

void add_entries(Rulebook& rulebook);

}  // namespace labyrinth
