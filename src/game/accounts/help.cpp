#include "game/accounts/help.hpp"

#include <algorithm>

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

std::vector<const Verb*> verbs_for(Transaction& tx, std::optional<std::string_view> group) {
  const Permission permission = permission_of_sender(tx);
  std::vector<const Verb*> verbs;
  for (const auto& verb : tx.rulebook().verbs.all()) {
    if (verb.permission <= permission && (!group || verb.group == *group)) verbs.push_back(&verb);
  }
  return verbs;
}

/// A word may name a verb, a group, or both.
Reply help_on(Transaction& tx, const std::string& topic) {
  const auto verb = tx.rulebook().verbs.find(topic, permission_of_sender(tx));
  const auto grouped = verbs_for(tx, fold(topic));
  if (!verb && grouped.empty()) return refuse(verb.error());
  Reply reply = verb ? help_with(**verb) : Reply{.title = capitalize(fold(topic)) + " verbs"};
  HelpData data;
  for (const Verb* each : grouped) {
    reply.fields.push_back({each->usage(), each->help});
    data.verbs.push_back(summarize(*each));
  }
  return verb ? reply : reply.with(data);
}

Reply help(Transaction& tx, const Help& args) {
  if (args.topic) return help_on(tx, *args.topic);
  Reply reply{.title = "What you can do"};
  reply.say(
      "Two verbs will take you a long way: explore finds somewhere new, and browse finds what is "
      "in it.");
  reply.say("Ask about any verb or group below, as in: help prop");
  HelpData data;
  for (const Verb* verb : verbs_for(tx, std::nullopt)) {
    const auto group = std::ranges::find(reply.fields, verb->group, &ReplyField::name);
    if (group == reply.fields.end()) {
      reply.fields.push_back({verb->group, verb->name});
    } else {
      group->value += ", " + verb->name;
    }
    data.verbs.push_back(summarize(*verb));
  }
  return reply.with(data);
}

void offer_help(Transaction& /*tx*/, Replying& replying) {
  const auto& error = replying.reply.error;
  if (error && error->code == "unknown_verb") replying.reply.offer("What can I do?", Help{});
}

}  // namespace

void add_help(Rulebook& rulebook) {
  rulebook.add_verb({.help = "List the verbs, or explain one or a group of them.",
                     .aliases = {"?"},
                     .completes = {"verb"}},
                    help);
  rulebook.listen(offer_help);
}

}  // namespace labyrinth
