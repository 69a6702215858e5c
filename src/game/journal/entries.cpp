#include "game/journal/entries.hpp"

#include "base/json.hpp"
#include "base/text.hpp"
#include "game/accounts/care.hpp"
#include "game/agents/character.hpp"
#include "game/cycle/clock.hpp"
#include "game/journal/snapshot.hpp"
#include "game/wilds/advice.hpp"
#include "game/wilds/sketches.hpp"
#include "game/wilds/works.hpp"

namespace labyrinth {
namespace {

std::string shelf_of(const AgentId& owner, JournalSection section) {
  return fmt::format("{}/{}", owner.text, name_of_choice(section));
}

JournalPage page_of(const JournalEntry& entry) {
  JournalPage page{std::to_string(entry.number), entry.section, entry.title, entry.text,
                   entry.cycle};
  if (entry.section == JournalSection::pictures)
    page.picture = std::string(snapshot_prefix) + entry.id;
  return page;
}

std::vector<JournalPage> lore_pages(Transaction& tx, const AgentId& owner, JournalSection section) {
  std::vector<JournalPage> pages;
  for (const auto& id : tx.get<Character>(owner).lore) {
    const auto* lore = tx.cards().find<LoreCard>(id);
    if (lore && lore->has_tag("lesson") == (section == JournalSection::lessons))
      pages.push_back({id.text, section, lore->name, lore->description});
  }
  return pages;
}

std::vector<JournalPage> build_pages(Transaction& tx, const AgentId& owner) {
  std::vector<JournalPage> pages;
  for (const auto& name : builder_of(tx, owner).sketches) {
    const Pattern& pattern = **pattern_named(tx, owner, name);
    pages.push_back(
        {name, JournalSection::builds, name,
         fmt::format("{} by {}, and {} high. It takes {}.", pattern.size.x, pattern.size.y,
                     pattern.size.z, list_materials(tx.cards(), cost_of(tx.cards(), pattern), 1))});
  }
  return pages;
}

void scrub_entry(Transaction& /*tx*/, JournalEntry& entry, const Redaction& redaction) {
  redaction.apply(entry.text);
}

/// A picture of a penned room or prop keeps its blocks, and loses its words.
void scrub_snapshot(Transaction& /*tx*/, Snapshot& snapshot, const Redaction& redaction) {
  for (const char* part : {"place", "doors", "props", "rifts"}) {
    if (redaction.mentions(to_json(snapshot.parts[part]))) snapshot.parts.erase(part);
  }
}

void audit_entry(Transaction& tx, const JournalEntry& entry, Findings& findings) {
  if (entry.number > journal_of(tx, entry.owner).last_number)
    findings.emplace_back("has a number that its journal has not given out");
  if (entry.section == JournalSection::pictures && !tx.find<Snapshot>(entry.id))
    findings.emplace_back("has lost its picture");
}

}  // namespace

void Journal::list_in(Listings& listings) const {
  constexpr Time end_of_time = std::chrono::years(1000);
  if (published) listings.add(by_publication, {}, sortable(end_of_time - *published));
}

void JournalEntry::list_in(Listings& listings) const {
  listings.add(by_section, shelf_of(owner, section), fmt::format("{:010}", number));
}

const Journal& journal_of(Transaction& tx, const AgentId& owner) {
  static const Journal blank;
  const auto* journal = tx.find<Journal>(owner);
  return journal ? *journal : blank;
}

std::string entry_key(const AgentId& owner, int number) {
  return fmt::format("{}/{}", owner.text, number);
}

size_t room_in(JournalSection section) {
  constexpr size_t most_pictures = 24;
  constexpr size_t most_entries = 500;
  return section == JournalSection::pictures ? most_pictures : most_entries;
}

bool is_full(Transaction& tx, const AgentId& owner, JournalSection section) {
  return tx.count(JournalEntry::by_section, shelf_of(owner, section), room_in(section)) ==
         room_in(section);
}

const JournalEntry& write_entry(Transaction& tx, const AgentId& owner, JournalSection section,
                                std::string title, std::string text) {
  if (is_full(tx, owner, section)) {
    const auto oldest = tx.query(JournalEntry::by_section, shelf_of(owner, section), {.limit = 1});
    tx.erase<JournalEntry>(std::string(oldest.front()->id));
  }
  const int number = ++tx.open<Journal>(owner).last_number;
  return tx.put(JournalEntry{entry_key(owner, number), owner, number, section,
                             turning::present_cycle(tx).number, std::move(title), std::move(text)});
}

std::vector<JournalPage> journal_pages(Transaction& tx, const AgentId& owner,
                                       JournalSection section) {
  if (section == JournalSection::builds) return build_pages(tx, owner);
  if (section >= JournalSection::lore) return lore_pages(tx, owner, section);
  std::vector<JournalPage> pages;
  for (const auto* entry :
       tx.query(JournalEntry::by_section, shelf_of(owner, section), {.limit = room_in(section)})) {
    pages.push_back(page_of(*entry));
  }
  return pages;
}

Result<JournalPage> find_journal_page(Transaction& tx, const AgentId& owner,
                                      std::string_view text) {
  if (const auto* entry = tx.find<JournalEntry>(fmt::format("{}/{}", owner.text, trim(text))))
    return page_of(*entry);
  std::vector<std::string> names;
  for (const auto section : journal_sections) {
    names.emplace_back(name_of_choice(section));
    for (auto& page : journal_pages(tx, owner, section)) {
      if (page.key == text || slug(page.title) == slug(text)) return std::move(page);
      names.push_back(page.title);
    }
  }
  return fail("no_entry", "The journal has no entry \"{}\".{}", shorten(text, 40),
              did_you_mean(text, names));
}

void add_entries(Rulebook& rulebook) {
  rulebook.add_record<Journal>();
  rulebook.add_record<Snapshot>();
  rulebook.add_audit(audit_entry);
  add_scrub<JournalEntry, scrub_entry>(rulebook);
  add_scrub<Snapshot, scrub_snapshot>(rulebook);
}

}  // namespace labyrinth
