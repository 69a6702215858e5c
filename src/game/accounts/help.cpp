#include "game/accounts/help.hpp"

#include "base/text.hpp"
#include "game/accounts/accounts.hpp"

namespace labyrinth {
namespace {

struct HelpData {
  std::vector<VerbSummary> verbs;
};
LABYRINTH_FIELDS(HelpData, verbs)

Reply help_with(const Verb& verb) {
  Reply reply{.title = verb.usage(), .text = {verb.help}};
  if (!verb.aliases.empty()) reply.say("You can also type {}.", join_prose(verb.aliases, "or"));
  return reply.with(HelpData{{summarize(verb)}});
}

Reply help(Transaction& tx, const Help& args) {
  const auto& verbs = tx.rulebook().verbs;
  const Permission permission = permission_of_sender(tx);
  if (args.topic) {
    const auto verb = verbs.find(*args.topic, permission);
    return verb ? help_with(**verb) : refuse(verb.error());
  }
  Reply reply{.title = "What you can do"};
  reply.say(
      "Two verbs will take you a long way: explore finds somewhere new, and browse finds what is "
      "in it.");
  HelpData data;
  std::vector<std::string> names;
  for (const auto& verb : verbs.all()) {
    if (verb.permission > permission) continue;
    reply.fields.push_back({verb.usage(), verb.help});
    data.verbs.push_back(summarize(verb));
    names.push_back(verb.name);
  }
  reply.say("The verbs are {}.", join_prose(names));
  return reply.with(data);
}

void offer_help(Transaction& /*tx*/, Replying& replying) {
  const auto& error = replying.reply.error;
  if (error && error->code == "unknown_verb") replying.reply.offer("What can I do?", Help{});
}

}  // namespace

void add_help(Rulebook& rulebook) {
  rulebook.add_verb(
      {.help = "List the verbs, or explain one.", .aliases = {"?"}, .completes = {"verb"}}, help);
  rulebook.listen(offer_help);
}

}  // namespace labyrinth
