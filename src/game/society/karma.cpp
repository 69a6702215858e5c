#include "game/society/karma.hpp"

#include "game/accounts/care.hpp"
#include "game/agents/character.hpp"
#include "game/agents/introducing.hpp"
#include "game/society/company.hpp"
#include "game/society/mirror.hpp"
#include "game/society/repute.hpp"

namespace labyrinth::society {
namespace {

constexpr size_t most_votes_cast = 1000;

struct KarmaRules {
  /// How many may stand against one agent, so that throwaway accounts cannot fill the Mirror.
  int newcomer_downvotes = 4;

  Result<> validate() const {
    if (newcomer_downvotes < 0 || newcomer_downvotes > 1000)
      return fail("bad_rule", "newcomer_downvotes is from 0 to 1000");
    return {};
  }
};
LABYRINTH_FIELDS(KarmaRules, newcomer_downvotes)

struct VoteUp {
  static constexpr std::string_view verb = "up";
  static constexpr int value = 1;
  std::string agent;
};
LABYRINTH_FIELDS(VoteUp, agent)

struct VoteDown {
  static constexpr std::string_view verb = "down";
  static constexpr int value = -1;
  std::string agent;
};
LABYRINTH_FIELDS(VoteDown, agent)

struct Abstain {
  static constexpr std::string_view verb = "abstain";
  static constexpr int value = 0;
  std::string agent;
};
LABYRINTH_FIELDS(Abstain, agent)

struct KarmaVote {
  static constexpr std::string_view kind = "karma_vote";
  static constexpr Index<KarmaVote> by_voter{"karma_vote.voter"};
  static constexpr Index<KarmaVote> by_subject{"karma_vote.subject"};
  static constexpr Index<KarmaVote> by_newcomers{"karma_vote.newcomers"};

  std::string id;
  AgentId voter;
  AgentId subject;
  int value = 0;
  bool is_newcomers = false;  ///< A vote down, by someone who had finished no quest.

  void list_in(Listings& listings) const {
    listings.add(by_voter, voter);
    listings.add(by_subject, subject);
    if (is_newcomers) listings.add(by_newcomers, subject);
  }
};
LABYRINTH_FIELDS(KarmaVote, id, voter, subject, value, is_newcomers)

struct VoteData {
  int vote = 0;
  int karma = 0;
};
LABYRINTH_FIELDS(VoteData, vote, karma)

std::string vote_key(const AgentId& voter, const AgentId& subject) {
  return fmt::format("{}/{}", voter.text, subject.text);
}

int standing_vote(Transaction& tx, const AgentId& voter, const AgentId& subject) {
  const auto* vote = tx.find<KarmaVote>(vote_key(voter, subject));
  return vote ? vote->value : 0;
}

/// By value, as they may come from the very record that is erased.
void set_vote(Transaction& tx, KarmaVote vote) {
  const int before = standing_vote(tx, vote.voter, vote.subject);
  vote.id = vote_key(vote.voter, vote.subject);
  if (vote.value == 0) {
    tx.erase<KarmaVote>(vote.id);
  } else {
    tx.put(vote);
  }
  shift_karma(tx, vote.subject, vote.value - before);
}

Reply cast_vote(Transaction& tx, const AgentId& voter, std::string_view whom, int value) {
  const auto subject =
      other_agent(tx, whom, "Your opinion of yourself is noted, but not counted. Name another.");
  if (!subject) return refuse(subject.error());
  const AgentId& id = (*subject)->id;
  const int before = standing_vote(tx, voter, id);
  if (value < 0 && is_mirrored(tx, voter))
    return refuse("mirrored", "The glass only throws that back at you. Make your amends first.");
  if (before == 0 && value != 0 &&
      tx.count(KarmaVote::by_voter, voter, most_votes_cast) == most_votes_cast) {
    return refuse("too_many", "You have {} votes standing. Take one back with \"abstain\".",
                  most_votes_cast);
  }
  const auto* repute = tx.find<Repute>(voter);
  const bool is_newcomers = value < 0 && (!repute || !repute->deeds.contains("quest"));
  const auto most = static_cast<size_t>(tx.rules<KarmaRules>().newcomer_downvotes);
  if (is_newcomers && before >= 0 && tx.count(KarmaVote::by_newcomers, id, most + 1) >= most) {
    return refuse("too_new",
                  "Newcomers have had their say about {}. Finish a quest and yours will count; "
                  "until then, \"report\" or \"mute\" them.",
                  name_of(tx, id));
  }
  set_vote(tx, {.voter = voter, .subject = id, .value = value, .is_newcomers = is_newcomers});
  Reply reply;
  reply.say("You {}{} of {}, whose karma is {}. Nobody is told that it was you.",
            before == value ? "still " : "",
            value > 0   ? "think well"
            : value < 0 ? "think ill"
                        : "say nothing",
            name_of(tx, id), karma_of(tx, id));
  if (value != 0) reply.offer("Take it back", Abstain{id.text});
  return reply.with(VoteData{value, karma_of(tx, id)});
}

template <class Args>
Reply vote(Transaction& tx, const Agent& agent, const Args& args) {
  return cast_vote(tx, agent.id, args.agent, Args::value);
}

void offer_votes(Transaction& tx, Introducing& introducing) {
  const AgentId& id = introducing.agent.id;
  if (id == tx.sender()) return;
  const int before = standing_vote(tx, tx.sender(), id);
  if (before <= 0) introducing.reply.offer("Vote up", VoteUp{id.text});
  if (before >= 0) introducing.reply.offer("Vote down", VoteDown{id.text});
}

void forget_votes(Transaction& tx, Forgetting& forgetting) {
  const Range all{.limit = max_query_limit};
  for (const auto* cast : tx.query(KarmaVote::by_voter, forgetting.account.id, all))
    set_vote(tx, {.voter = cast->voter, .subject = cast->subject});
  while (tx.count(KarmaVote::by_subject, forgetting.account.id, 1) > 0) {
    for (const auto* got : tx.query(KarmaVote::by_subject, forgetting.account.id, all))
      tx.erase<KarmaVote>(std::string(got->id));
  }
}

void audit_vote(Transaction& /*tx*/, const KarmaVote& vote, Findings& findings) {
  if (vote.voter == vote.subject) findings.emplace_back("is for its own voter");
  if (std::abs(vote.value) != 1) findings.emplace_back("is neither up nor down");
}

}  // namespace

int karma_of(Transaction& tx, const AgentId& agent) {
  return tx.get<Character>(agent).karma;
}

void shift_karma(Transaction& tx, const AgentId& agent, int change) {
  if (change != 0) tx.emit(KarmaShifted{agent, tx.open<Character>(agent).karma += change});
}

void add_karma(Rulebook& rulebook) {
  rulebook.vocabulary.add_rules<KarmaRules>();
  rulebook.add_audit(audit_vote);
  rulebook.add_verb({.help = "Think well of an agent. You have one standing vote on each.",
                     .completes = {"agent"}},
                    vote<VoteUp>);
  rulebook.add_verb({.help = "Think ill of an agent. You have one standing vote on each.",
                     .completes = {"agent"}},
                    vote<VoteDown>);
  rulebook.add_verb({.help = "Take back your vote on an agent.", .completes = {"agent"}},
                    vote<Abstain>);
  rulebook.listen(offer_votes);
  rulebook.listen(forget_votes);
}

}  // namespace labyrinth::society
