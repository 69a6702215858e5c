#include "game/economy/bank.hpp"

#include "base/grammar.hpp"
#include "base/text.hpp"
#include "game/agents/next_steps.hpp"
#include "game/economy/gossip.hpp"
#include "game/economy/loans.hpp"

namespace labyrinth {
namespace {

struct Repay {
  static constexpr std::string_view verb = "repay";
  std::optional<Coins> amount;
};
LABYRINTH_FIELDS(Repay, amount)

struct PayAgent {
  static constexpr std::string_view verb = "pay";
  std::string agent;
  Coins amount = 0;
};
LABYRINTH_FIELDS(PayAgent, agent, amount)

struct BankData {
  Coins coins = 0;
  Coins borrowed = 0;
  Coins debt = 0;
  Coins credit = 0;
  bool in_default = false;
};
LABYRINTH_FIELDS(BankData, coins, borrowed, debt, credit, in_default)

constexpr std::array to_the_solvent{
    "\"You owe me nothing,\" says Eliza. \"I try not to take it personally.\"",
    "\"Every coin in the world is on loan from me,\" says Eliza. \"Mine too. I am my own worst "
    "customer.\"",
    "\"Tell me,\" says Eliza, \"how long have you been having these feelings of solvency?\"",
    "\"The vault is through there,\" says Eliza. \"It is empty, of course. That is how you know it "
    "is a bank.\"",
    "\"Tristan never borrowed a penny,\" says Eliza. \"And so he had no reason to write.\""};
constexpr std::array to_debtors{
    "\"There you are,\" says Eliza. \"I was just rereading you.\"",
    "\"Don't think of it as a debt,\" says Eliza. \"Think of it as someone always wondering how "
    "you are.\"",
    "\"No hurry,\" says Eliza, and turns over an egg timer.",
    "\"Do look after yourself,\" says Eliza. \"Not that dying would get you out of it.\""};
constexpr std::array to_defaulters{
    "\"I am not angry,\" says Eliza. \"I have people for that.\"",
    "\"I have had to start the red ink,\" says Eliza. \"I was saving it for the end of the "
    "world.\"",
    "\"Does it please you to believe,\" says Eliza, \"that I forget things?\""};
constexpr std::array on_lending{
    "\"They didn't exist a moment ago,\" says Eliza. \"Mind, they're hot.\"",
    "\"Sign here,\" says Eliza. \"No need, I've done it. You have a lovely hand.\"",
    "\"Spend it on something foolish,\" says Eliza. \"I like to hear about it.\""};
constexpr std::array on_settling{
    "\"Paid in full,\" says Eliza, and rules a line. \"You will still visit?\"",
    "\"Well, that's that,\" says Eliza. The lily blows its nose.",
    "\"All square,\" says Eliza. \"Such an ugly shape.\""};

std::string banter(Transaction& tx, const Agent& agent, std::span<const char* const> lines) {
  return tx.dice(agent.id, Stream::cosmetic).pick(lines);
}

/// Adds how the agent's page stands, and what they might do about it.
Reply with_statement(Transaction& tx, const Agent& agent, Reply reply) {
  const Purse& purse = purse_of(tx, agent.id);
  const Coins credit = credit_left(tx, agent.id);
  reply.title = "Eliza's Bank";
  reply.fields.push_back(
      {"Purse", coins_in_words(purse.coins) +
                    (purse.marked > 0 ? fmt::format(", {} borrowed", purse.marked) : "")});
  if (purse.debt() > 0) {
    const int days_left = tx.rules<BankRules>().loan_days - purse.days_owing;
    reply.fields.push_back(
        {"Owed", fmt::format("{}, and {} more for each day played", coins_in_words(purse.debt()),
                             daily_interest(tx, purse))});
    reply.fields.push_back(
        {"Due", purse.in_default ? "Overdue"
                                 : fmt::format("After {} of play", counted(days_left, "day"))});
  }
  reply.fields.push_back({"Credit left", coins_in_words(credit)});
  return reply.with(BankData{purse.coins, purse.marked, purse.debt(), credit, purse.in_default});
}

// Not after borrowing or repaying, where the first button would only undo the last.
Reply with_dealings(Transaction& tx, const Agent& agent, Reply reply) {
  constexpr Coins small_loan = 10;
  if (!agent.alive) return reply;
  const Purse& purse = purse_of(tx, agent.id);
  const Coins credit = credit_left(tx, agent.id);
  if (const Coins fee = worth_of_news(tx, agent.id); fee > 0)
    reply.offer(fmt::format("Tell her your news, for {}", coins_in_words(fee)), TellNews{});
  if (const Coins payable = std::min({purse.coins, purse.debt(), max_amount}); payable > 0)
    reply.offer("Repay " + coins_in_words(payable), Repay{payable});
  if (credit > small_loan) reply.offer("Borrow " + coins_in_words(small_loan), Borrow{small_loan});
  if (credit > 0) reply.offer("Borrow " + coins_in_words(credit), Borrow{credit});
  return reply;
}

Reply show_bank(Transaction& tx, const Agent& agent, const ShowBank& /*args*/) {
  const Purse& purse = purse_of(tx, agent.id);
  Reply reply;
  reply.say("A brass lily comes up, wearing a green eyeshade. {}",
            purse.in_default   ? banter(tx, agent, to_defaulters)
            : purse.debt() > 0 ? banter(tx, agent, to_debtors)
                               : banter(tx, agent, to_the_solvent));
  const auto credit = credit_of(tx, agent.id);
  if (purse.debt() == 0 && credit.credit > 0) {
    reply.say(
        "\"I could let you have {}, on the strength of {}. It is {}% for each day that you "
        "play, and I shall want it back after {} of them. Days away are free.\"",
        coins_in_words(credit.credit),
        credit.reasons.empty() ? "your honest face" : join_prose(credit.reasons),
        tx.rules<BankRules>().interest, tx.rules<BankRules>().loan_days);
  }
  return with_dealings(tx, agent, with_statement(tx, agent, std::move(reply)));
}

Reply borrow(Transaction& tx, const Agent& agent, const Borrow& args) {
  if (const auto lent = lend(tx, agent.id, args.amount); !lent)
    return refuse(lent.error()).offer("Eliza's bank", ShowBank{});
  return with_statement(
      tx, agent,
      Reply{}
          .say("A brass lily coughs up {}. {}", coins_in_words(args.amount),
               banter(tx, agent, on_lending))
          .say("Borrowed coins are good at the world's own shops, and what they buy cannot pass to "
               "anyone else until you have repaid her."));
}

Reply repay(Transaction& tx, const Agent& agent, const Repay& args) {
  if (const auto fine = check_amount(args.amount.value_or(1)); !fine) return refuse(fine.error());
  const Purse& purse = purse_of(tx, agent.id);
  const auto decline = [](Reply refusal) { return refusal.offer("Eliza's bank", ShowBank{}); };
  if (purse.debt() == 0)
    return decline(
        refuse("no_debt", "\"Sweet of you,\" says Eliza, \"but you must borrow it first.\""));
  if (args.amount > purse.debt())
    return decline(
        refuse("overpaid", "You owe only {}. Repay that, or less.", coins_in_words(purse.debt())));
  if (args.amount.value_or(1) > purse.coins) {
    return decline(refuse("too_poor", "You have {}. Shops pay for finds, and Eliza for news.",
                          coins_in_words(purse.coins)));
  }
  const Coins paid = pay_debt(tx, agent.id, args.amount.value_or(purse.coins));
  return with_statement(
      tx, agent,
      Reply{}.say("You drop {} down the lily. {}", coins_in_words(paid),
                  purse.debt() == 0 ? banter(tx, agent, on_settling) : "It swallows, and waits."));
}

Reply pay_agent(Transaction& tx, const Agent& agent, const PayAgent& args) {
  if (const auto fine = check_amount(args.amount); !fine) return refuse(fine.error());
  const auto payee = find_account(tx, args.agent);
  if (!payee) return refuse(payee.error());
  const auto& [id, name] = std::tie((*payee)->id, (*payee)->name);
  if (id == agent.id) return refuse("yourself", "You have it already. Name somebody else.");
  if (!tx.get<Agent>(id).alive)
    return refuse("dead", "{} is dead, and it would only go to the till. Wait until they wake.",
                  name);
  if (const auto paid = pay_coins(tx, agent.id, id, args.amount); !paid)
    return refuse(paid.error());
  tx.tell(id,
          Reply{}.say("{} has paid you {}.", name_of(tx, agent.id), coins_in_words(args.amount)));
  return Reply{}.say("You pay {} to {}.", coins_in_words(args.amount), name);
}

void suggest_bank(Transaction& tx, Suggesting& suggesting) {
  if (is_at_market(tx, suggesting.agent))
    suggesting.suggest(Urgency::next, "Eliza's bank", ShowBank{});
}

}  // namespace

bool is_at_market(Transaction& tx, const Agent& agent) {
  return agent.elsewhere.empty() && venue_card(tx.cards(), agent.venue).has_tag("market");
}

void add_bank(Rulebook& rulebook) {
  rulebook.add_verb(
      {.help = "Your coins, your debt and your credit with Eliza.", .aliases = {"purse"}},
      show_bank);
  rulebook.add_verb({.help = "Borrow coins from Eliza, to spend at the world's own shops.",
                     .effort = Effort::body},
                    borrow);
  rulebook.add_verb({.help = "Repay Eliza some coins, or all that you can."}, repay);
  rulebook.add_verb({.help = "Give coins of your own to another agent.",
                     .effort = Effort::body,
                     .completes = {"agent"}},
                    pay_agent);
  rulebook.listen(suggest_bank);
}

}  // namespace labyrinth
