#include "game/society/masks.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "engine/timers.hpp"
#include "game/accounts/care.hpp"
#include "game/agents/nature.hpp"
#include "game/agents/unmasking.hpp"
#include "game/agents/voices.hpp"
#include "game/doors/chart.hpp"
#include "game/doors/naming.hpp"
#include "game/society/company.hpp"
#include "game/society/mirror.hpp"

namespace labyrinth::society {
namespace {

constexpr Duration masked_lines_kept_for = std::chrono::days(7);
constexpr size_t most_masked_lines = 1000;

struct Echo {
  static constexpr std::string_view verb = "echo";
  std::string text;
};
LABYRINTH_FIELDS(Echo, text)

struct Ghost {
  static constexpr std::string_view verb = "ghost";
  std::string text;
};
LABYRINTH_FIELDS(Ghost, text)

struct ChooseHaunt {
  static constexpr std::string_view verb = "haunt";
  std::optional<std::string> venue;
};
LABYRINTH_FIELDS(ChooseHaunt, venue)

struct FadeLine {
  static constexpr std::string_view verb = "timer.fade";
  std::string line;
};
LABYRINTH_FIELDS(FadeLine, line)

/// Where an agent's masked words are heard. That it can be anywhere is what keeps a ghost safe
/// when only two are in a room.
struct Haunt {
  static constexpr std::string_view kind = "haunt";

  AgentId id;
  CardId venue;
};
LABYRINTH_FIELDS(Haunt, id, venue)

std::string alias_key(std::string_view alias) {
  const std::string key = slug(alias);
  return key.starts_with("the-") ? key.substr(4) : key;
}

Reply speak_masked(Transaction& tx, const Agent& agent, const std::string& alias,
                   std::string_view text) {
  const auto words = clear_to_speak(tx, agent, text, alias);
  if (!words) return refuse(words.error());
  // Refused rather than dropping the oldest, or chatter could bury the evidence.
  if (tx.count(MaskedLine::by_speaker, agent.id, most_masked_lines) == most_masked_lines) {
    return refuse("too_many", "Your other voices are hoarse, after {} lines in {}. Try \"say\".",
                  most_masked_lines, in_words(masked_lines_kept_for));
  }
  const auto* haunt = is_mirrored(tx, agent.id) ? nullptr : tx.find<Haunt>(agent.id);
  const PlaceId place = haunt ? PlaceId(haunt->venue.text) : agent.place;
  speak_as(tx, agent.id, place, alias, *words);
  const auto& line = tx.put(
      MaskedLine{tx.fresh_id("masks/" + agent.id.text), agent.id, alias, *words, place, tx.now()});
  schedule(tx, line.id, masked_lines_kept_for, agent.id, FadeLine{line.id});
  return Reply{}
      .say("{} says, “{}”{}", alias, *words,
           haunt ? fmt::format(" It is heard in {}.", venue_card(tx.cards(), haunt->venue).name)
                 : "")
      .with(AliasData{alias});
}

Reply echo(Transaction& tx, const Agent& agent, const Echo& args) {
  return speak_masked(tx, agent, "Eliza", args.text);
}

Reply ghost(Transaction& tx, const Agent& agent, const Ghost& args) {
  return speak_masked(tx, agent, capitalize(tx.get<Nature>(agent.id).ghost), args.text);
}

Reply choose_haunt(Transaction& tx, const Agent& agent, const ChooseHaunt& args) {
  if (!args.venue) {
    tx.erase<Haunt>(agent.id);
    return Reply{}.say(
        "Your ghost keeps to your side. To have \"ghost\" and \"echo\" heard somewhere that you "
        "have been, try: haunt VENUE");
  }
  std::vector<Nameable> known;
  for (const auto& id : tx.get<Chart>(agent.id).visited) {
    const VenueCard& venue = venue_card(tx.cards(), id);
    if (!venue.personal && !venue.has_tag("mirror") && tx.find<Place>(id))
      known.push_back({id, venue.name});
  }
  const auto venue = pick_named(known, *args.venue, "unknown_venue", "Your ghost cannot find",
                                "It can haunt any shared venue that you have seen in this life.");
  if (!venue) return refuse(venue.error());
  tx.put(Haunt{agent.id, *venue});
  return Reply{}
      .say("Your ghost drifts off to {}. Whatever you \"ghost\" or \"echo\" is now heard there.",
           venue_card(tx.cards(), *venue).name)
      .offer("Call it back", ChooseHaunt{});
}

Reply fade_line(Transaction& tx, const FadeLine& args) {
  tx.erase<MaskedLine>(args.line);
  return {};
}

void unmask_lines(Transaction& tx, Unmasking& asked) {
  for (const auto* line : masked_lines(tx, asked.alias, asked.limit))
    asked.lines.push_back({line->speaker, line->words, line->at});
}

void forget_masks(Transaction& tx, Forgetting& forgetting) {
  for (const auto* line :
       tx.query(MaskedLine::by_speaker, forgetting.account.id, {.limit = most_masked_lines})) {
    const std::string id = line->id;
    cancel<FadeLine>(tx, id);
    tx.erase<MaskedLine>(id);
  }
}

}  // namespace

void MaskedLine::list_in(Listings& listings) const {
  listings.add(by_alias, alias_key(alias), greatest_first(at.count()));
  listings.add(by_speaker, speaker);
}

std::vector<const MaskedLine*> masked_lines(Transaction& tx, std::string_view alias, size_t limit) {
  return tx.query(MaskedLine::by_alias, alias_key(alias), {.limit = limit});
}

void add_masks(Rulebook& rulebook) {
  rulebook.add_record<MaskedLine>();
  rulebook.add_record<Haunt>();
  rulebook.add_verb(
      {.help = "Speak as Eliza. Only a moderator can learn that it was you.", .verbatim = true},
      echo);
  rulebook.add_verb(
      {.help = "Speak as your ghost. Only a moderator can learn whose it is.", .verbatim = true},
      ghost);
  rulebook.add_verb({.help = "Have your ghost and your echo heard in a venue that you have seen."},
                    choose_haunt);
  rulebook.add_verb({.permission = Permission::system}, fade_line);
  rulebook.listen(unmask_lines);
  rulebook.listen(forget_masks);
}

}  // namespace labyrinth::society
