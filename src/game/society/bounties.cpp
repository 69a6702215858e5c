#include "game/society/bounties.hpp"

#include "base/lists.hpp"
#include "engine/timers.hpp"
#include "game/agents/introducing.hpp"
#include "game/agents/life.hpp"
#include "game/agents/movement.hpp"
#include "game/economy/purse.hpp"
#include "game/props/prop.hpp"
#include "game/scenes/functions.hpp"
#include "game/scenes/locale.hpp"
#include "game/scenes/telling.hpp"
#include "game/society/company.hpp"
#include "game/society/karma.hpp"
#include "game/society/killing.hpp"
#include "game/society/repute.hpp"

namespace labyrinth::society {
namespace {

constexpr std::string_view bounty_keeper = "bounty";
constexpr Duration bounty_lifetime = std::chrono::days(7);
constexpr size_t most_posters = 10;
constexpr size_t most_hunters_remembered = 200;

struct BountyRules {
  int bounty = 25;
  double bounty_scenes = 15;  ///< Percent, at each door.

  Result<> validate() const {
    if (bounty < 0 || bounty > max_amount)
      return fail("bad_rule", "bounty is from 0 to {}", max_amount);
    if (bounty_scenes < 0 || bounty_scenes > 100)
      return fail("bad_rule", "bounty_scenes is from 0 to 100");
    return {};
  }
};
LABYRINTH_FIELDS(BountyRules, bounty, bounty_scenes)

/// What has been paid into it so far is in escrow, under the outlaw's name.
struct Bounty {
  static constexpr std::string_view kind = "bounty";
  static constexpr Index<Bounty> by_purse{"bounty.purse"};

  AgentId id;
  AgentId victim;
  Coins unpaid = 0;  ///< Still to come out of the outlaw's purse.
  Coins held = 0;
  std::vector<AgentId> hunters;  ///< Who have had their one scene of it.

  void list_in(Listings& listings) const { listings.add(by_purse, {}, greatest_first(held)); }
};
LABYRINTH_FIELDS(Bounty, id, victim, unpaid, held, hunters)

/// The bounty that an agent's latest such scene is about.
struct Trail {
  static constexpr std::string_view kind = "trail";

  AgentId id;
  AgentId outlaw;
};
LABYRINTH_FIELDS(Trail, id, outlaw)

struct ShowBounties {
  static constexpr std::string_view verb = "bounty";
  std::optional<std::string> agent;
  std::optional<std::string> amount;
};
LABYRINTH_FIELDS(ShowBounties, agent, amount)

struct Hunt {
  static constexpr std::string_view verb = "hunt";
  std::string agent;
};
LABYRINTH_FIELDS(Hunt, agent)

struct ExpireBounty {
  static constexpr std::string_view verb = "timer.bounty";
};
LABYRINTH_NO_FIELDS(ExpireBounty)

struct BountiesData {
  std::map<std::string, Coins> bounties;
};
LABYRINTH_FIELDS(BountiesData, bounties)

void add_to_bounty(Transaction& tx, const Bounty& bounty, Coins amount) {
  if (hold_coins(tx, bounty.id, bounty_keeper, amount)) tx.edit(bounty).held += amount;
}

/// Only their own coins, so that a loan cannot be turned into a friend's reward.
Coins garnish(Transaction& tx, const Bounty& bounty) {
  const Coins taken = std::min(bounty.unpaid, purse_of(tx, bounty.id).own_coins());
  if (taken == 0) return 0;
  add_to_bounty(tx, bounty, taken);
  tx.edit(bounty).unpaid -= taken;
  return taken;
}

Coins close_bounty(Transaction& tx, const AgentId& outlaw, const AgentId& to) {
  const Coins paid = release_coins(tx, outlaw, bounty_keeper, to);
  cancel<ExpireBounty>(tx, outlaw);
  tx.erase<Bounty>(outlaw);
  return paid;
}

void pay_hunter(Transaction& tx, const AgentId& outlaw, const AgentId& hunter) {
  garnish(tx, tx.get<Bounty>(outlaw));
  const std::string reward = coins_in_words(close_bounty(tx, outlaw, hunter));
  tx.tell(hunter, Reply{}.say("You collect the bounty on {}: {}.", name_of(tx, outlaw), reward));
  tx.tell(outlaw, Reply{}.say("{} has collected the {} on your head. You are no longer wanted.",
                              name_of(tx, hunter), reward));
  note_deed(tx, hunter, "bounty");
}

void pay_victim(Transaction& tx, const AgentId& outlaw) {
  const auto* bounty = tx.find<Bounty>(outlaw);
  if (!bounty) return;
  const auto* victim = tx.find<Agent>(bounty->victim);
  const AgentId heir = victim && victim->alive ? victim->id : AgentId();
  const Coins paid = close_bounty(tx, outlaw, heir);
  if (heir && paid > 0) {
    tx.tell(heir, Reply{}.say("An envelope comes, edged in black: {}, from the purse of {}.",
                              coins_in_words(paid), name_of(tx, outlaw)));
  }
}

Reply expire_bounty(Transaction& tx, const Agent& agent, const ExpireBounty& /*args*/) {
  pay_victim(tx, agent.id);
  tx.tell(agent.id, Reply{}.say("Your posters have faded. You are no longer wanted."));
  return {};
}

void pay_slayer(Transaction& tx, Slaying& slaying) {
  if (is_wanted(tx, slaying.victim)) pay_hunter(tx, slaying.victim, slaying.killer);
}

void close_at_death(Transaction& tx, Died& died) {
  pay_victim(tx, died.agent.id);
}

void garnish_takings(Transaction& tx, Replying& replying) {
  const auto* bounty = tx.find<Bounty>(replying.command.agent);
  // The price is public, so a rise in it would give a ghost away.
  if (!bounty || !replying.reply.ok || replying.reply.data.find("alias")) return;
  if (const Coins taken = garnish(tx, *bounty))
    replying.reply.say("Eliza moves {} from your purse to your head.", coins_in_words(taken));
}

/// An outlaw's own scene is tagged `wanted`, and a hunter's `bounty`.
bool begin_bounty_scene(Transaction& tx, Agent& agent, const Bounty& bounty) {
  std::vector<const SceneCard*> scenes;
  for (const auto* listed :
       tx.cards().listed<SceneCard>(bounty.id == agent.id ? "tag:wanted" : "tag:bounty")) {
    const SceneCard* scene = scene_for(tx, agent.id, listed->id);
    if (scene->content && scene->origin.trust == Trust::host && tx.holds(scene->when, agent.id))
      scenes.push_back(scene);
  }
  if (scenes.empty()) return false;
  auto& hunters = tx.edit(bounty).hunters;
  hunters.push_back(agent.id);
  keep_last(hunters, most_hunters_remembered);
  tx.put(Trail{agent.id, bounty.id});
  begin_scene(tx, agent, *tx.dice(agent.id).pick(scenes));
  return true;
}

std::vector<const Bounty*> posters(Transaction& tx) {
  return tx.query(Bounty::by_purse, {}, {.limit = most_posters});
}

bool is_open_to(const Bounty& bounty, const AgentId& agent) {
  return bounty.held > 0 && !contains(bounty.hunters, agent);
}

void cross_a_trail(Transaction& tx, Arrived& arrived) {
  Agent& agent = arrived.agent;
  if (arrived.way != Way::door || !tx.is_answering(agent.id) || arrived.venue.has_tag("sanctuary"))
    return;
  auto open = posters(tx);
  std::erase_if(open, [&](const Bounty* each) { return !is_open_to(*each, agent.id); });
  if (open.empty() || hindrance(tx, agent, Effort::travel)) return;
  Dice& dice = tx.dice(agent.id);
  if (dice.chance(tx.rules<BountyRules>().bounty_scenes))
    begin_bounty_scene(tx, agent, *dice.pick(open));
}

Result<const Bounty*> bounty_on(Transaction& tx, std::string_view whom) {
  const auto account = find_account(tx, whom);
  if (!account) return std::unexpected(account.error());
  if (const auto* bounty = tx.find<Bounty>((*account)->id)) return bounty;
  return fail("not_wanted", "{} is not wanted. \"bounty\" alone lists who is.", (*account)->name);
}

Reply hunt(Transaction& tx, Agent& agent, const Hunt& args) {
  const auto bounty = bounty_on(tx, args.agent);
  if (!bounty) return refuse(bounty.error());
  if ((*bounty)->held == 0)
    return refuse("no_trail",
                  "There is nothing in that purse yet. Try when they have earned some.");
  if (!is_open_to(**bounty, agent.id) || !begin_bounty_scene(tx, agent, **bounty))
    return refuse("no_trail", "That trail has gone cold for you. A duel would still settle it.");
  return {};
}

Reply raise_bounty(Transaction& tx, const Agent& agent, const Bounty& bounty,
                   std::string_view text) {
  const auto amount = parse_amount(text);
  if (!amount) return refuse(amount.error());
  if (const auto paid = pay_coins(tx, agent.id, bounty.id, *amount); !paid)
    return refuse(paid.error());
  add_to_bounty(tx, bounty, *amount);
  return Reply{}.say("The price on {} is now {}.", name_of(tx, bounty.id),
                     coins_in_words(bounty.held));
}

Reply show_bounties(Transaction& tx, const Agent& agent, const ShowBounties& args) {
  constexpr size_t most_offered = 4;
  auto shown = posters(tx);
  if (args.agent) {
    const auto bounty = bounty_on(tx, *args.agent);
    if (!bounty) return refuse(bounty.error());
    if (args.amount) return raise_bounty(tx, agent, **bounty, *args.amount);
    shown = {*bounty};
  }
  Reply reply{.title = "Wanted"};
  BountiesData data;
  for (const auto* bounty : shown) {
    const std::string& name = name_of(tx, bounty->id);
    data.bounties[name] = bounty->held;
    reply.say("{}, for murder: {}.", name, coins_in_words(bounty->held));
    if (is_open_to(*bounty, agent.id) && reply.actions.size() < most_offered)
      reply.offer(bounty->id == agent.id ? "Face up to it" : "Hunt " + name, Hunt{bounty->id.text});
  }
  reply.text.emplace_back(shown.empty()
                              ? "Nobody. The board has a card up about a lost hen."
                              : "A price also goes to whoever kills them. To add to one: bounty "
                                "AGENT AMOUNT");
  return reply.with(data);
}

bool settle_bounty(const InkCall& call, const Bounty& bounty) {
  if (bounty.id != call.agent.id || bounty.unpaid > purse_of(call.tx, bounty.id).own_coins())
    return false;
  if (!call.effective) return true;
  garnish(call.tx, bounty);
  pay_victim(call.tx, call.agent.id);
  call.tx.tell(call.agent.id, Reply{}.say("You are no longer wanted, and regain 1 karma."));
  shift_karma(call.tx, call.agent.id, 1);
  return true;
}

void call_bounty_function(Transaction& tx, CallingInk& calling) {
  const std::string_view name = calling.name;
  if (name != "outlaw_name" && !name.contains("bounty")) return;
  const InkCall& call = calling.call;
  const auto* trail = tx.find<Trail>(call.agent.id);
  const auto* bounty = trail ? tx.find<Bounty>(trail->outlaw) : nullptr;
  if (name == "outlaw_name") {
    calling.result = ink::Value(trail ? name_of(tx, trail->outlaw) : std::string("Nobody"));
  } else if (name == "bounty_price") {
    calling.result =
        ink::Value(static_cast<int32_t>(bounty ? std::min<Coins>(bounty->held, INT32_MAX) : 0));
  } else if (name == "settle_bounty") {
    calling.result = ink::Value(bounty && settle_bounty(call, *bounty));
  } else if (name == "claim_bounty") {
    const bool is_due = bounty && bounty->id != call.agent.id;
    if (is_due && call.effective) pay_hunter(tx, trail->outlaw, call.agent.id);
    calling.result = ink::Value(is_due);
  }
}

void introduce_outlaw(Transaction& tx, Introducing& introducing) {
  const auto* bounty = tx.find<Bounty>(introducing.agent.id);
  if (!bounty) return;
  introducing.reply.fields.push_back({"Wanted", coins_in_words(bounty->held)});
  introducing.reply.offer("Read the poster", ShowBounties{bounty->id.text});
}

void account_for_bounty(Transaction& tx, Accounting& accounting) {
  accounting.kept |= accounting.keeper == bounty_keeper && is_wanted(tx, accounting.owner);
}

void audit_bounty(Transaction& tx, const Bounty& bounty, Findings& findings) {
  if (bounty.held != coins_held(tx, bounty.id, bounty_keeper))
    findings.emplace_back("promises other than what is in escrow");
  if (!tx.get<Agent>(bounty.id).alive) findings.emplace_back("is on the dead");
  if (!timer_of<ExpireBounty>(tx, bounty.id)) findings.emplace_back("will never expire");
}

}  // namespace

bool is_wanted(Transaction& tx, const AgentId& agent) {
  return tx.find<Bounty>(agent) != nullptr;
}

void post_bounty(Transaction& tx, const AgentId& outlaw, const AgentId& victim) {
  const Coins price = tx.rules<BountyRules>().bounty;
  if (price == 0) return;
  auto& bounty = tx.open<Bounty>(outlaw);
  if (victim) bounty.victim = victim;
  bounty.unpaid += price;
  bounty.hunters.clear();
  garnish(tx, bounty);
  schedule(tx, outlaw, bounty_lifetime, outlaw, ExpireBounty{});
  tx.tell(outlaw,
          Reply{}
              .say("Posters go up. There is a price of {} on your head, and you are paying it{}.",
                   coins_in_words(bounty.held + bounty.unpaid),
                   bounty.unpaid > 0 ? ", as fast as you earn it" : "")
              .offer("Read the poster", ShowBounties{outlaw.text}));
}

void add_bounties(Rulebook& rulebook) {
  Vocabulary& vocabulary = rulebook.vocabulary;
  vocabulary.add_rules<BountyRules>();
  vocabulary.add_function({"outlaw_name", 0, "Whom this bounty scene is about."});
  vocabulary.add_function({"bounty_price", 0, "The coins on their head."});
  vocabulary.add_function({"claim_bounty", 0, "Pays the hunter; false if it is gone."});
  vocabulary.add_function({"settle_bounty", 0, "The outlaw pays up; false if they cannot."});
  rulebook.add_audit(audit_bounty);
  rulebook.add_record<Trail>();
  rulebook.add_verb({.help = "Who is wanted for murder; with an amount, add to their price.",
                     .aliases = {"bounties"},
                     .completes = {"agent"}},
                    show_bounties);
  rulebook.add_verb({.help = "Take up the trail of someone who is wanted. You get one try.",
                     .effort = Effort::travel,
                     .completes = {"agent"}},
                    hunt);
  rulebook.add_verb({.permission = Permission::system}, expire_bounty);
  rulebook.listen(pay_slayer);
  rulebook.listen(close_at_death);
  rulebook.listen(garnish_takings);
  rulebook.listen(cross_a_trail);
  rulebook.listen(call_bounty_function);
  rulebook.listen(introduce_outlaw);
  rulebook.listen(account_for_bounty);
  rulebook.add_fact({"wanted", "", "Whether there is a bounty on the agent."},
                    [](Transaction& tx, const AgentId& agent, std::string_view) -> double {
                      return is_wanted(tx, agent);
                    });
}

}  // namespace labyrinth::society
