#include "game/society/mirror.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/accounts/care.hpp"
#include "game/agents/looking.hpp"
#include "game/agents/next_steps.hpp"
#include "game/agents/voices.hpp"
#include "game/doors/passage.hpp"
#include "game/doors/travel.hpp"
#include "game/scenes/functions.hpp"
#include "game/scenes/scene_card.hpp"
#include "game/society/karma.hpp"
#include "game/society/repute.hpp"

namespace labyrinth::society {
namespace {

struct MirrorRules {
  int mirror_karma = -10;
  int mirror_amends = 3;  ///< On a first stay. Each later one asks for one more.

  Result<> validate() const {
    if (mirror_karma > -2 || mirror_karma < -1'000'000)
      return fail("bad_rule", "mirror_karma is from -1000000 to -2");
    if (mirror_amends < 1 || mirror_amends > 100)
      return fail("bad_rule", "mirror_amends is from 1 to 100");
    return {};
  }
};
LABYRINTH_FIELDS(MirrorRules, mirror_karma, mirror_amends)

/// What the Mirror has on an account. It is only ever shown to them.
struct Reflection {
  static constexpr std::string_view kind = "reflection";

  AgentId id;
  std::string last_words;
  std::string last_wrong;
  bool mirrored = false;
  int stays = 0;
  std::vector<CardId> amends;  ///< The scenes that have counted, in this stay.
};
LABYRINTH_FIELDS(Reflection, id, last_words, last_wrong, mirrored, stays, amends)

struct Unmirror {
  static constexpr std::string_view verb = "unmirror";
  std::string agent;
};
LABYRINTH_FIELDS(Unmirror, agent)

const Reflection& reflection_of(Transaction& tx, const AgentId& agent) {
  static const Reflection blank;
  const auto* found = tx.find<Reflection>(agent);
  return found ? *found : blank;
}

const VenueCard* mirror_venue(const Catalogue& cards) {
  const auto& venues = cards.listed<VenueCard>("tag:mirror");
  return venues.empty() ? nullptr : venues.front();
}

bool is_in_the_glass(Transaction& tx, const Agent& agent) {
  return venue_card(tx.cards(), agent.venue).has_tag("mirror");
}

/// Never more than there are scenes, so that there is always a way out.
int amends_owed(Transaction& tx, const Reflection& stay) {
  const auto scenes = static_cast<int>(tx.cards().listed<SceneCard>("tag:mirror").size());
  return std::min(tx.rules<MirrorRules>().mirror_amends + stay.stays - 1, scenes) -
         static_cast<int>(stay.amends.size());
}

int karma_of_release(Transaction& tx) {
  return tx.rules<MirrorRules>().mirror_karma / 2;
}

/// It waits for a climb, a fight or a locked dungeon to end. Says whether it moved them.
bool take_into_glass(Transaction& tx, const Agent& agent) {
  if (!is_mirrored(tx, agent.id) || !agent.alive || !agent.elsewhere.empty() ||
      is_in_the_glass(tx, agent) || hindrance(tx, agent, Effort::escape))
    return false;
  tx.tell(agent.id, Reply{}.say("Everything turns, politely, back to front. You have been moved to "
                                "{}, until you have made some amends.",
                                mirror_venue(tx.cards())->name));
  leap_to(tx, tx.edit(agent), *mirror_venue(tx.cards()));
  return true;
}

void release(Transaction& tx, const AgentId& agent) {
  auto& stay = tx.open<Reflection>(agent);
  stay.mirrored = false;
  stay.amends.clear();
  tx.tell(agent, Reply{}.say("The glass goes soft as water. You may go Home when you like."));
  shift_karma(tx, agent, std::max(0, karma_of_release(tx) - karma_of(tx, agent)));
}

void judge_karma(Transaction& tx, KarmaShifted& shifted) {
  const AgentId& id = shifted.agent;
  if (reflection_of(tx, id).mirrored) {
    if (shifted.karma >= karma_of_release(tx)) release(tx, id);
    return;
  }
  if (shifted.karma > tx.rules<MirrorRules>().mirror_karma || !mirror_venue(tx.cards())) return;
  auto& stay = tx.open<Reflection>(id);
  stay.mirrored = true;
  ++stay.stays;
  tx.emit(Mirrored{id});
  take_into_glass(tx, tx.get<Agent>(id));
}

bool leads_away(const Verb& verb) {
  return verb.effort >= Effort::travel && verb.name != "browse";
}

void hold_in_glass(Transaction& tx, Commanding& commanding) {
  if (commanding.answer || commanding.verb.permission != Permission::player ||
      !is_mirrored(tx, tx.sender()))
    return;
  const auto& agent = tx.get<Agent>(tx.sender());
  if (take_into_glass(tx, agent)) {
    commanding.answer = Reply{};
  } else if (is_in_the_glass(tx, agent) && commanding.effort != Effort::mind &&
             leads_away(commanding.verb)) {
    commanding.answer = refuse(
        "mirrored", "You walk into yourself, coming the other way. The way out is to browse here.");
  }
}

/// For rebirth, and for any spell or script that gets past `hold_in_glass`.
void fetch_back(Transaction& tx, Arrived& arrived) {
  if (arrived.way != Way::hook) take_into_glass(tx, arrived.agent);
}

void hear_in_glass(Transaction& tx, Speaking& speaking) {
  constexpr size_t longest_echo = 120;
  const Agent& agent = speaking.agent;
  if (is_mirrored(tx, agent.id) && !is_in_the_glass(tx, agent)) {
    speaking.veto = Error{"mirrored", "Your words only mist the glass. Make your amends first."};
  } else {
    tx.open<Reflection>(agent.id).last_words = shorten(speaking.words, longest_echo);
  }
}

void describe_glass(Transaction& tx, Describing& describing) {
  const Agent& agent = describing.agent;
  if (!is_mirrored(tx, agent.id) || !is_in_the_glass(tx, agent)) return;
  const Reflection& stay = reflection_of(tx, agent.id);
  if (!stay.last_wrong.empty())
    describing.reply.say("In one pane, over and over, you have just {}.", stay.last_wrong);
  if (!stay.last_words.empty())
    describing.reply.say("From another comes your own voice: “{}”", stay.last_words);
  describing.reply.say("Your karma is {}. Amends still to make: {}.", karma_of(tx, agent.id),
                       amends_owed(tx, stay));
}

void suggest_way_out(Transaction& tx, Suggesting& suggesting) {
  if (!is_in_the_glass(tx, suggesting.agent)) return;
  if (!is_mirrored(tx, suggesting.agent.id)) {
    suggesting.suggest(Urgency::story, "Step out through the glass", GoHome{});
    return;
  }
  std::erase_if(suggesting.actions, [&](const auto& each) {
    const std::string& line = each.second.line;
    const auto verb = tx.rulebook().verbs.find(line.substr(0, line.find(' ')), Permission::player);
    return line == "browse" || (verb && leads_away(**verb));
  });
  suggesting.actions.emplace(Urgency::story, Action{"Face the glass", "browse"});
}

bool atone(const InkCall& call) {
  Transaction& tx = call.tx;
  const AgentId& id = call.agent.id;
  if (!is_mirrored(tx, id)) return false;
  if (!call.effective) return true;
  auto& stay = tx.open<Reflection>(id);
  if (!add_once(stay.amends, call.scene.card)) return false;
  if (const int owed = amends_owed(tx, stay); owed > 0) {
    tx.tell(id, Reply{}.say("A crack runs across the glass. Amends still to make: {}.", owed));
    return true;
  }
  release(tx, id);
  note_deed(tx, id, "amends");
  return true;
}

void call_mirror_function(Transaction& tx, CallingInk& calling) {
  const InkCall& call = calling.call;
  if (calling.name == "atone") calling.result = ink::Value(atone(call));
  if (calling.name != "last_words" && calling.name != "last_wrong") return;
  // They may have been a ghost's words, which a public or a player's scene must not give away.
  const bool is_private = call.scene.trusted && !call.scene.is_public;
  const Reflection& stay = reflection_of(tx, is_private ? call.agent.id : AgentId());
  calling.result = ink::Value(calling.name == "last_words" ? stay.last_words : stay.last_wrong);
}

double amends_fact(Transaction& tx, const AgentId& agent, std::string_view scene) {
  return is_mirrored(tx, agent) && !contains(reflection_of(tx, agent).amends, CardId(scene));
}

Reply unmirror(Transaction& tx, const Unmirror& args) {
  const auto account = find_account(tx, args.agent);
  if (!account) return refuse(account.error());
  if (!is_mirrored(tx, (*account)->id))
    return refuse("not_mirrored", "{} is not held in the Mirror.", (*account)->name);
  release(tx, (*account)->id);
  return Reply{}.say("{} is free to go.", (*account)->name);
}

void scrub_reflection(Transaction& /*tx*/, Reflection& stay, const Redaction& redaction) {
  redaction.apply(stay.last_words);
  redaction.apply(stay.last_wrong);
}

}  // namespace

bool is_mirrored(Transaction& tx, const AgentId& agent) {
  const Reflection& stay = reflection_of(tx, agent);
  return stay.mirrored && mirror_venue(tx.cards()) && amends_owed(tx, stay) > 0;
}

void note_wrong(Transaction& tx, const AgentId& agent, std::string wrong) {
  tx.open<Reflection>(agent).last_wrong = std::move(wrong);
}

void add_mirror(Rulebook& rulebook) {
  Vocabulary& vocabulary = rulebook.vocabulary;
  vocabulary.add_rules<MirrorRules>();
  vocabulary.add_function({"atone", 0, "Counts this scene as amends; false if it has counted."});
  vocabulary.add_function({"last_words", 0, "What the agent last said aloud."});
  vocabulary.add_function({"last_wrong", 0, "What the agent last did wrong, in the past tense."});
  rulebook.add_record<Reflection>();
  add_scrub<Reflection, scrub_reflection>(rulebook);
  rulebook.add_verb({.help = "Let an agent out of the Mirror.",
                     .permission = Permission::moderator,
                     .completes = {"agent"}},
                    unmirror);
  rulebook.listen(judge_karma);
  rulebook.listen(hold_in_glass);
  rulebook.listen(fetch_back);
  rulebook.listen(hear_in_glass);
  rulebook.listen(describe_glass);
  rulebook.listen(suggest_way_out);
  rulebook.listen(call_mirror_function);
  rulebook.add_fact({"owes_amends", "scene", "Whether, in the Mirror, it has yet to count."},
                    amends_fact);
}

}  // namespace labyrinth::society
