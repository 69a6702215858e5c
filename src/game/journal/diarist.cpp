#include "game/journal/diarist.hpp"

#include "base/text.hpp"
#include "game/agents/life.hpp"
#include "game/agents/movement.hpp"
#include "game/cycle/clock.hpp"
#include "game/cycle/marks.hpp"
#include "game/cycle/triumph.hpp"
#include "game/journal/reading.hpp"
#include "game/journal/snapshot.hpp"
#include "game/tower/ending.hpp"
#include "game/towns/errands.hpp"
#include "game/wilds/landscape.hpp"
#include "game/wilds/wanderer.hpp"

namespace labyrinth {
namespace {

constexpr size_t longest_jotting = 1000;

struct Jot {
  static constexpr std::string_view verb = "jot";
  std::string text;
};
LABYRINTH_FIELDS(Jot, text)

struct TearOut {
  static constexpr std::string_view verb = "tear";
  int entry = 0;
};
LABYRINTH_FIELDS(TearOut, entry)

struct WrittenData {
  int entry = 0;
};
LABYRINTH_FIELDS(WrittenData, entry)

std::string whereabouts_in_words(Transaction& tx, const Agent& agent) {
  if (!agent.elsewhere.empty()) return "The Tower";
  if (is_in_wilds(tx, agent)) return locality_of(tx, agent).name;
  const VenueCard& venue = venue_card(tx.cards(), agent.venue);
  // A player's card can be withdrawn, and its name must go with it.
  return venue.origin.trust == Trust::host ? venue.name : "Somebody's Room";
}

void record_place(Transaction& tx, const AgentId& agent, const std::string& name,
                  const std::string& description) {
  auto& places = tx.open<Journal>(agent).places;
  if (!places.contains(name) && places.size() < room_in(JournalSection::places))
    places[name] = write_entry(tx, agent, JournalSection::places, name, description).number;
  const auto entry = places.find(name);
  turning::leave_mark(tx, agent,
                      {turning::Calling::explorer, 1,
                       entry == places.end() ? "" : entry_key(agent, entry->second), 1});
}

void record_site(Transaction& tx, SiteFound& found) {
  if (found.region.site.kind == SiteKind::trailhead) return;
  const Locality locality = locality_of(tx, found.agent);
  record_place(tx, found.agent.id, locality.name, locality.description);
}

void record_town(Transaction& tx, Arrived& arrived) {
  const VenueCard& venue = arrived.venue;
  const bool is_notable =
      venue.has_tag("town") || venue.has_tag("temple") || venue.has_tag("secret");
  if (is_notable && venue.origin.trust == Trust::host && arrived.agent.alive &&
      !journal_of(tx, arrived.agent.id).places.contains(venue.name)) {
    record_place(tx, arrived.agent.id, venue.name, venue.description);
  }
}

void record_quest(Transaction& tx, QuestFinished& finished) {
  record_deed(
      tx, finished.agent, finished.quest.name,
      finished.quest.description.empty() ? "I saw it through." : finished.quest.description);
  turning::leave_mark(tx, finished.agent, {turning::Calling::adventurer, 5});
}

void record_climb(Transaction& tx, climbing::ClimbEnded& ended) {
  if (ended.stakes != climbing::Stakes::life) return;
  record_deed(tx, ended.agent, "A climb of the Tower",
              fmt::format("{}. {} turns, for a score of {}.", ended.record.outcome,
                          ended.record.turns, ended.record.score));
}

void record_triumph(Transaction& tx, turning::Triumphed& triumphed) {
  const auto* legend = turning::true_legend(tx);
  if (triumphed.feat == turning::Feat::tristan) {
    record_deed(tx, triumphed.agent, "I found Tristan", triumphed.ending.description);
  } else {
    record_deed(tx, triumphed.agent, "The top of the Tower", legend ? legend->truth : "");
  }
}

void record_death(Transaction& tx, Died& died) {
  record_deed(tx, died.agent.id, fmt::format("The end of life {}", died.agent.life),
              fmt::format("The last place that I saw: {}.", whereabouts_in_words(tx, died.agent)));
}

/// The last thing that an explorer wrote with their own hand is what the next world makes a place
/// of.
Result<const JournalEntry*> write_by_hand(Transaction& tx, const Agent& agent,
                                          JournalSection section, std::string_view words) {
  const std::string text = printable(trim(words));
  if (code_points(text).size() > longest_jotting)
    return fail("too_long", "An entry holds {} characters. Make it two.", longest_jotting);
  if (is_full(tx, agent.id, section))
    return fail("too_many", "Your journal holds {} {}. \"tear NUMBER\" takes one out.",
                room_in(section), name_of_choice(section));
  const auto& entry = write_entry(tx, agent.id, section, whereabouts_in_words(tx, agent), text);
  turning::leave_mark(tx, agent.id, {turning::Calling::explorer, 0, entry.id, 2});
  return &entry;
}

Reply jot(Transaction& tx, const Agent& agent, const Jot& args) {
  if (trim(printable(args.text)).empty()) return refuse("bad_arguments", "Say what: jot TEXT");
  const auto entry = write_by_hand(tx, agent, JournalSection::notes, args.text);
  if (!entry) return refuse(entry.error());
  return Reply{}
      .say("You write it down. It is entry {}.", (*entry)->number)
      .offer("Your notes", ShowJournal{"notes"})
      .with(WrittenData{(*entry)->number});
}

Reply snap(Transaction& tx, const Agent& agent, const Snap& args) {
  const auto entry = write_by_hand(tx, agent, JournalSection::pictures, args.caption.value_or(""));
  if (!entry) return refuse(entry.error());
  tx.put(take_snapshot(tx, agent.id, (*entry)->id));
  return Reply{.picture = std::string(snapshot_prefix) + (*entry)->id}
      .say("You press it between two pages, where it will keep. It is entry {}.", (*entry)->number)
      .offer("Your pictures", ShowJournal{"pictures"})
      .with(WrittenData{(*entry)->number});
}

Reply tear_out(Transaction& tx, const Agent& agent, const TearOut& args) {
  const std::string key = entry_key(agent.id, args.entry);
  if (!tx.find<JournalEntry>(key))
    return refuse("no_entry", "Your journal has no entry {}.", args.entry)
        .offer("Your journal", ShowJournal{});
  tx.erase<JournalEntry>(key);
  tx.erase<Snapshot>(key);
  std::erase_if(tx.open<Journal>(agent.id).places,
                [&](const auto& place) { return place.second == args.entry; });
  return Reply{}.say("You tear it out, neatly.").offer("Your journal", ShowJournal{});
}

}  // namespace

void record_deed(Transaction& tx, const AgentId& agent, std::string title, std::string text) {
  write_entry(tx, agent, JournalSection::deeds, std::move(title), std::move(text));
}

void add_diarist(Rulebook& rulebook) {
  rulebook.add_verb({.help = "Write a note in your journal.", .verbatim = true}, jot);
  rulebook.add_verb(
      {.help = "Keep a picture of what is around you in your journal.", .verbatim = true}, snap);
  rulebook.add_verb({.help = "Tear an entry out of your journal, by its number."}, tear_out);
  rulebook.listen(record_site);
  rulebook.listen(record_town);
  rulebook.listen(record_quest);
  rulebook.listen(record_climb);
  rulebook.listen(record_triumph);
  rulebook.listen(record_death);
}

}  // namespace labyrinth
