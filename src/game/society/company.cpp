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

bool is_company(Transaction& tx, const Agent& agent, const Agent& other) {
  return other.id != agent.id && other.elsewhere.empty() && is_awake(tx, other);
}

std::vector<const Agent*> awake_company(Transaction& tx, const Agent& agent) {
  auto others = agents_in(tx, agent.place);
  std::erase_if(others, [&](const Agent* other) { return !is_company(tx, agent, *other); });
  return others;
}

/// It is asked for every reply, and in a crowd the first few settle it.
bool has_company(Transaction& tx, const Agent& agent) {
  constexpr size_t few = 3;
  const auto first = tx.query(Agent::by_place, agent.place, {.limit = few});
  return std::ranges::any_of(first,
                             [&](const Agent* other) { return is_company(tx, agent, *other); }) ||
         (first.size() == few && !awake_company(tx, agent).empty());
}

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

bool are_together(const Agent& one, const Agent& other) {
  return one.alive && other.alive && one.place == other.place && one.elsewhere.empty() &&
         other.elsewhere.empty();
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
