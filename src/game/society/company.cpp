#include "game/society/company.hpp"

#include "base/text.hpp"
#include "game/agents/character.hpp"
#include "game/agents/next_steps.hpp"

namespace labyrinth::society {
namespace {

struct ShowCompany {
  static constexpr std::string_view verb = "company";
};
LABYRINTH_NO_FIELDS(ShowCompany)

Reply show_company(Transaction& tx, const Agent& agent, const ShowCompany& /*args*/) {
  constexpr size_t most_introduced = 5;
  Reply reply{.title = "Company"};
  for (const auto* other : awake_company(tx, agent)) {
    if (reply.actions.size() == most_introduced) break;
    const std::string& name = name_of(tx, other->id);
    reply.say("{} is {}.", name, tx.get<Character>(other->id).bearing);
    reply.offer({"Inspect " + name, "inspect " + other->id.text});
  }
  if (reply.text.empty()) reply.say("No other Kestrel is up and about here.");
  return reply.say(
      "You can \"say\" something as yourself, \"ghost\" it under your other name, or \"echo\" it "
      "in Eliza's voice.");
}

void suggest_company(Transaction& tx, Suggesting& suggesting) {
  if (suggesting.agent.elsewhere.empty() && has_company(tx, suggesting.agent))
    suggesting.suggest(Urgency::later, "Who is here?", ShowCompany{});
}

}  // namespace

Result<const Agent*> other_agent(Transaction& tx, std::string_view text, std::string_view refusal) {
  const auto account = find_account(tx, text);
  if (!account) return std::unexpected(account.error());
  if ((*account)->id == tx.sender()) return fail("bad_target", "{}", refusal);
  return &tx.get<Agent>((*account)->id);
}

std::string greatest_first(int64_t number) {
  constexpr int64_t ceiling = 0x7FFF'FFFF'FFFF;
  return sortable(Time(ceiling - number));
}

void add_company(Rulebook& rulebook) {
  rulebook.add_verb({.help = "The other agents who are here and awake."}, show_company);
  rulebook.listen(suggest_company);
}

}  // namespace labyrinth::society
