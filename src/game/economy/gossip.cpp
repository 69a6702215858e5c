#include "game/economy/gossip.hpp"

#include "base/lists.hpp"
#include "game/agents/character.hpp"
#include "game/agents/movement.hpp"
#include "game/economy/bank.hpp"

namespace labyrinth {
namespace {

struct NewsRules {
  int venue_fee = 1;
  int lore_fee = 4;

  Result<> validate() const {
    if (std::min(venue_fee, lore_fee) < 0 || std::max(venue_fee, lore_fee) > 1000)
      return fail("bad_rule", "venue_fee and lore_fee are from 0 to 1000");
    return {};
  }
};
LABYRINTH_FIELDS(NewsRules, venue_fee, lore_fee)

struct Earnings {
  static constexpr std::string_view kind = "earnings";

  AgentId id;
  std::vector<CardId> venues;  ///< Seen in any life.
  int venues_told = 0;
  int lore_told = 0;
  std::map<std::string, int> deeds;  ///< How often each has been rewarded.
};
LABYRINTH_FIELDS(Earnings, id, venues, venues_told, lore_told, deeds)

/// Her remark on the latest piece of news.
std::string relish(Transaction& tx, const Earnings& earnings) {
  constexpr std::array remarks{"\"{}! And I expressly told you not to. Go on.\"",
                               "\"{}? No! And then what?\"",
                               "\"{}. I knew that, naturally. I like to hear it in other voices.\"",
                               "\"{}, you say. And how did that make you feel?\""};
  const auto& lore = tx.get<Character>(earnings.id).lore;
  const Card* subject = std::ssize(lore) > earnings.lore_told
                            ? tx.cards().find(LoreCard::kind, lore.back())
                            : tx.cards().find(VenueCard::kind, earnings.venues.back());
  if (!subject) return "\"Go on.\"";
  return fmt::format(fmt::runtime(tx.dice(earnings.id, Stream::cosmetic).pick(remarks)),
                     subject->name);
}

Reply tell_news(Transaction& tx, const Agent& agent, const TellNews& /*args*/) {
  const Coins fee = worth_of_news(tx, agent.id);
  if (fee == 0) {
    return refuse("no_news",
                  "\"You told me that one,\" says Eliza. \"Go somewhere. Find something out.\"");
  }
  auto& earnings = tx.open<Earnings>(agent.id);
  Reply reply;
  reply.say("The lily leans in. {}", relish(tx, earnings));
  earnings.venues_told = static_cast<int>(earnings.venues.size());
  earnings.lore_told = static_cast<int>(tx.get<Character>(agent.id).lore.size());
  reward_coins(tx, agent.id, fee);
  return reply.say("She lends herself {}, on very stiff terms, and pays you.", coins_in_words(fee))
      .offer("Eliza's bank", ShowBank{});
}

void note_venue_seen(Transaction& tx, Arrived& arrived) {
  // Waking up is not news, so a new account has nothing to sell.
  if (arrived.way == Way::birth || !arrived.agent.alive) return;
  if (arrived.venue.origin.trust != Trust::host) return;
  const auto* earnings = tx.find<Earnings>(arrived.agent.id);
  if (!earnings || !contains(earnings->venues, arrived.venue.id))
    tx.open<Earnings>(arrived.agent.id).venues.push_back(arrived.venue.id);
}

}  // namespace

Coins worth_of_news(Transaction& tx, const AgentId& agent) {
  static const Earnings none;
  const auto* stored = tx.find<Earnings>(agent);
  const Earnings& earnings = stored ? *stored : none;
  const auto& rules = tx.rules<NewsRules>();
  return rules.venue_fee * (std::ssize(earnings.venues) - earnings.venues_told) +
         rules.lore_fee *
             std::max<Coins>(0, std::ssize(tx.get<Character>(agent).lore) - earnings.lore_told);
}

Coins reward_deed(Transaction& tx, const AgentId& agent, std::string_view deed, Coins amount) {
  int& times = tx.open<Earnings>(agent).deeds[std::string(deed)];
  const Coins paid = amount >> times;
  if (paid <= 0) return 0;
  ++times;
  reward_coins(tx, agent, paid);
  return paid;
}

void add_gossip(Rulebook& rulebook) {
  rulebook.vocabulary.add_rules<NewsRules>();
  rulebook.add_record<Earnings>();
  rulebook.add_verb({.help = "Tell Eliza where you have been and what you have learned. She pays.",
                     .effort = Effort::body},
                    tell_news);
  rulebook.listen(note_venue_seen);
}

}  // namespace labyrinth
