#include "game/society/guilds.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "cards/pasted_text.hpp"
#include "game/accounts/care.hpp"
#include "game/agents/introducing.hpp"
#include "game/agents/next_steps.hpp"
#include "game/agents/outdoors.hpp"
#include "game/agents/voices.hpp"
#include "game/doors/travel.hpp"
#include "game/economy/purse.hpp"
#include "game/society/company.hpp"
#include "game/society/invitations.hpp"
#include "game/society/mirror.hpp"
#include "game/society/repute.hpp"
#include "game/society/standings.hpp"

namespace labyrinth::society {
namespace {

constexpr size_t most_members = 30;
constexpr Duration guild_patience = std::chrono::days(1);

struct GuildRules {
  int guild_fee = 20;

  Result<> validate() const {
    if (guild_fee < 0 || guild_fee > max_amount)
      return fail("bad_rule", "guild_fee is from 0 to {}", max_amount);
    return {};
  }
};
LABYRINTH_FIELDS(GuildRules, guild_fee)

struct Guild {
  static constexpr std::string_view kind = "guild";
  static constexpr Index<Guild> by_renown{"guild.renown"};

  std::string id;  ///< The slug of its name.
  std::string name;
  std::string motto;
  CardId hall;
  std::vector<AgentId> members;  ///< By seniority. The first is its master.
  int renown = 0;

  void list_in(Listings& listings) const { listings.add(by_renown, {}, greatest_first(renown)); }
};
LABYRINTH_FIELDS(Guild, id, name, motto, hall, members, renown)

struct GuildSeat {
  static constexpr std::string_view kind = "guild_seat";

  AgentId id;
  std::string guild;
};
LABYRINTH_FIELDS(GuildSeat, id, guild)

struct ShowGuild {
  static constexpr std::string_view verb = "guild";
  std::optional<std::string> name;
};
LABYRINTH_FIELDS(ShowGuild, name)

struct FoundGuild {
  static constexpr std::string_view verb = "found";
  std::string name;
};
LABYRINTH_FIELDS(FoundGuild, name)

struct Enlist {
  static constexpr std::string_view verb = "enlist";
  std::string agent;
};
LABYRINTH_FIELDS(Enlist, agent)

struct Enrol {
  static constexpr std::string_view verb = "enrol";
  std::optional<std::string> guild;
};
LABYRINTH_FIELDS(Enrol, guild)

struct Resign {
  static constexpr std::string_view verb = "resign";
};
LABYRINTH_NO_FIELDS(Resign)

struct Expel {
  static constexpr std::string_view verb = "expel";
  std::string agent;
};
LABYRINTH_FIELDS(Expel, agent)

struct SetMotto {
  static constexpr std::string_view verb = "motto";
  std::string text;
};
LABYRINTH_FIELDS(SetMotto, text)

struct Rally {
  static constexpr std::string_view verb = "rally";
  std::string text;
};
LABYRINTH_FIELDS(Rally, text)

struct Disband {
  static constexpr std::string_view verb = "disband";
  std::string guild;
};
LABYRINTH_FIELDS(Disband, guild)

struct GuildData {
  std::string guild;
  std::vector<std::string> members;
};
LABYRINTH_FIELDS(GuildData, guild, members)

const Guild* guild_of(Transaction& tx, const AgentId& agent) {
  const auto* seat = tx.find<GuildSeat>(agent);
  return seat ? &tx.get<Guild>(seat->guild) : nullptr;
}

Result<const Guild*> own_guild(Transaction& tx) {
  if (const Guild* guild = guild_of(tx, tx.sender())) return guild;
  return fail("no_guild", "You are in no guild. Ask a member to enlist you, or try: found NAME");
}

Result<const Guild*> mastered_guild(Transaction& tx) {
  auto guild = own_guild(tx);
  if (!guild || (*guild)->members.front() == tx.sender()) return guild;
  return fail("not_master", "That is for the master, {}. Ask them.",
              name_of(tx, (*guild)->members.front()));
}

Result<const Guild*> guild_named(Transaction& tx, std::string_view name) {
  if (const auto* guild = tx.find<Guild>(slug(name))) return guild;
  return fail("unknown_guild", "No guild is called \"{}\". \"guild\" alone lists the best known.",
              shorten(name, max_name_length));
}

void tell_guild(Transaction& tx, const Guild& guild, const std::string& news) {
  for (const auto& member : guild.members) {
    if (member != tx.sender()) tx.tell(member, {.text = {news}});
  }
}

void add_up_guild(Transaction& tx, const Guild& guild) {
  int renown = 0;
  for (const auto& member : guild.members) renown += renown_of(tx, member);
  tx.edit(guild).renown = renown;
}

void take_seat(Transaction& tx, const Guild& guild, const AgentId& agent) {
  withdraw_all(tx, Occasion::guild, agent);
  tx.edit(guild).members.push_back(agent);
  tx.put(GuildSeat{agent, guild.id});
  add_up_guild(tx, guild);
}

/// The next in seniority succeeds a master, and a guild ends with its last member.
void give_up_seat(Transaction& tx, const AgentId& agent) {
  const Guild* guild = guild_of(tx, agent);
  if (!guild) return;
  withdraw_all(tx, Occasion::guild, agent);
  std::erase(tx.edit(*guild).members, agent);
  tx.erase<GuildSeat>(agent);
  if (guild->members.empty()) return tx.erase<Guild>(std::string(guild->id));
  add_up_guild(tx, *guild);
  tell_guild(tx, *guild, fmt::format("{} has left {}.", name_of(tx, agent), guild->name));
}

Reply describe_guild(Transaction& tx, const Guild& guild) {
  GuildData data{guild.name};
  for (const auto& member : guild.members) data.members.push_back(name_of(tx, member));
  Reply reply{.title = guild.name,
              .fields = {{"Master", data.members.front()},
                         {"Members", join(data.members, ", ")},
                         {"Renown", std::to_string(guild.renown)}}};
  if (!guild.motto.empty()) reply.say("Its motto is “{}”", guild.motto);
  if (contains(guild.members, tx.sender())) {
    reply.say("Any member can \"enlist\" another, and \"rally\" the rest from anywhere.");
    if (guild.hall) {
      reply.say("Its hall is {}. Once you have been there in a life, you can warp to it.",
                venue_card(tx.cards(), guild.hall).name);
    }
  }
  return reply.with(data);
}

Reply show_guild(Transaction& tx, const Agent& agent, const ShowGuild& args) {
  constexpr size_t most_ranked = 10;
  if (args.name) {
    const auto guild = guild_named(tx, *args.name);
    return guild ? describe_guild(tx, **guild) : refuse(guild.error());
  }
  const Guild* own = guild_of(tx, agent.id);
  Reply reply = own ? describe_guild(tx, *own)
                    : Reply{.title = "Guilds"}.say(
                          "You are in none. A member can enlist you, or for {} you can found your "
                          "own, with its hall where you stand: found NAME",
                          coins_in_words(tx.rules<GuildRules>().guild_fee));
  std::vector<ChartBar> bars;
  for (const auto* guild : tx.query(Guild::by_renown, {}, {.limit = most_ranked}))
    bars.push_back({.label = guild->name, .value = guild->renown, .own = guild == own});
  if (bars.empty()) return reply;
  reply.fields.push_back({"The best known", bars_in_words(bars)});
  add_chart(reply, "Guilds, by renown", std::move(bars));
  return reply;
}

Reply found_guild(Transaction& tx, const Agent& agent, const FoundGuild& args) {
  if (const Guild* own = guild_of(tx, agent.id))
    return refuse("in_guild", "You belong to {}. Resign first.", own->name);
  const std::string name = on_one_line(tidy_text(args.name));
  if (slug(name).empty() || code_points(name).size() > max_name_length) {
    return refuse("bad_name", "A guild's name has a letter or a digit, and at most {} characters.",
                  max_name_length);
  }
  if (const auto said = clear_to_speak(tx, agent, name); !said) return refuse(said.error());
  if (tx.find<Guild>(slug(name)))
    return refuse("name_taken", "There is a guild called {} already. Choose another name.", name);
  const Coins fee = tx.rules<GuildRules>().guild_fee;
  if (const auto paid = pay_to_till(tx, agent.id, fee); !paid) return refuse(paid.error());
  const bool can_be_a_hall =
      !is_outdoors(agent.place) && !venue_card(tx.cards(), agent.venue).has_tag("mirror");
  const Guild& guild =
      tx.put(Guild{.id = slug(name), .name = name, .hall = can_be_a_hall ? agent.venue : CardId()});
  take_seat(tx, guild, agent.id);
  return Reply{}
      .say("Eliza takes {}, and stamps a charter that is still warm. You are the master of {}.",
           coins_in_words(fee), name)
      .then(describe_guild(tx, guild));
}

Reply enlist(Transaction& tx, const Agent& agent, const Enlist& args) {
  const auto guild = own_guild(tx);
  if (!guild) return refuse(guild.error());
  const auto guest = other_agent(tx, args.agent, "You are a member already. Name another.");
  if (!guest) return refuse(guest.error());
  const AgentId& id = (*guest)->id;
  if (const Guild* theirs = guild_of(tx, id))
    return refuse("in_guild", "{} belongs to {}, and would have to resign.", name_of(tx, id),
                  theirs->name);
  if (is_mirrored(tx, agent.id))
    return refuse("mirrored", "No post goes out from the Mirror. Make your amends first.");
  const auto asked =
      invite(tx, Occasion::guild, agent.id, id, guild_patience,
             fmt::format("{} invites you to join {}.", name_of(tx, agent.id), (*guild)->name));
  return asked ? Reply{}.say("You invite {} to join {}.", name_of(tx, id), (*guild)->name)
               : refuse(asked.error());
}

Reply enrol(Transaction& tx, const Agent& agent, const Enrol& args) {
  for (const auto* invitation : invitations_to(tx, Occasion::guild, agent.id)) {
    const Guild& guild = *guild_of(tx, invitation->host);
    if (args.guild && slug(*args.guild) != guild.id) continue;
    if (guild.members.size() == most_members)
      return refuse("too_many", "{} is full, at {}. Found another.", guild.name, most_members);
    tell_guild(tx, guild, fmt::format("{} has joined {}.", name_of(tx, agent.id), guild.name));
    take_seat(tx, guild, agent.id);
    tx.emit(Reviewing{tx.get<Agent>(guild.members.front())});
    return Reply{}.say("You sign the book.").then(describe_guild(tx, guild));
  }
  return refuse("no_invitation", "You have no such invitation. Ask a member to enlist you.");
}

Reply resign(Transaction& tx, const Agent& agent, const Resign& /*args*/) {
  const auto guild = own_guild(tx);
  if (!guild) return refuse(guild.error());
  Reply reply = Reply{}.say("You hand back your badge, and leave {}.", (*guild)->name);
  give_up_seat(tx, agent.id);
  return reply;
}

Reply expel(Transaction& tx, const Expel& args) {
  const auto guild = mastered_guild(tx);
  if (!guild) return refuse(guild.error());
  const auto member = other_agent(tx, args.agent, "To leave your own guild: resign");
  if (!member) return refuse(member.error());
  const AgentId& id = (*member)->id;
  if (!contains((*guild)->members, id))
    return refuse("no_guild", "{} is not one of yours.", name_of(tx, id));
  give_up_seat(tx, id);
  tx.tell(id, Reply{}.say("You have been expelled from {}.", (*guild)->name));
  return Reply{}.say("You rule a line through {}.", name_of(tx, id));
}

Reply set_motto(Transaction& tx, const Agent& agent, const SetMotto& args) {
  const auto guild = mastered_guild(tx);
  if (!guild) return refuse(guild.error());
  const auto words = clear_to_speak(tx, agent, args.text);
  if (!words) return refuse(words.error());
  tx.edit(**guild).motto = *words;
  return describe_guild(tx, **guild);
}

Reply rally(Transaction& tx, const Agent& agent, const Rally& args) {
  const auto guild = own_guild(tx);
  if (!guild) return refuse(guild.error());
  if (is_mirrored(tx, agent.id))
    return refuse("mirrored", "Nothing carries from the Mirror. Make your amends first.");
  const auto words = clear_to_speak(tx, agent, args.text);
  if (!words) return refuse(words.error());
  for (const auto& member : (*guild)->members) {
    if (member != agent.id && !has_muted(tx, member, agent.id))
      tx.tell(member, Reply{}.say("{} calls to the guild: “{}”", name_of(tx, agent.id), *words));
  }
  return Reply{}.say("You call to {}: “{}”", (*guild)->name, *words);
}

Reply disband(Transaction& tx, const Disband& args) {
  const auto found = guild_named(tx, args.guild);
  if (!found) return refuse(found.error());
  const Guild guild = **found;
  tell_guild(tx, guild, fmt::format("A moderator has disbanded {}.", guild.name));
  for (const auto& member : guild.members) {
    withdraw_all(tx, Occasion::guild, member);
    tx.erase<GuildSeat>(member);
  }
  tx.erase<Guild>(guild.id);
  return Reply{}.say("{} is no more.", guild.name);
}

void follow_renown(Transaction& tx, RenownChanged& changed) {
  if (const Guild* guild = guild_of(tx, changed.agent)) add_up_guild(tx, *guild);
}

void list_hall(Transaction& tx, ListingWarps& warps) {
  const Guild* guild = guild_of(tx, warps.agent);
  if (guild && tx.cards().find<VenueCard>(guild->hall) &&
      contains(tx.get<Chart>(warps.agent).visited, guild->hall))
    warps.places.push_back({guild->hall, "your guild's hall"});
}

void introduce_guild(Transaction& tx, Introducing& introducing) {
  const AgentId& id = introducing.agent.id;
  if (const Guild* guild = guild_of(tx, id)) {
    introducing.reply.fields.push_back({"Guild", guild->name});
    if (id == tx.sender()) introducing.reply.offer("Your guild", ShowGuild{});
  } else if (guild_of(tx, tx.sender())) {
    introducing.reply.offer("Enlist in your guild", Enlist{id.text});
  }
}

void suggest_enrolling(Transaction& tx, Suggesting& suggesting) {
  const auto waiting = invitations_to(tx, Occasion::guild, suggesting.agent.id);
  if (waiting.empty()) return;
  const AgentId& host = waiting.front()->host;
  const Guild& guild = *guild_of(tx, host);
  suggesting.suggest(Urgency::next, "Join " + guild.name, Enrol{guild.id});
  suggesting.suggest(Urgency::next, "Decline", Decline{host.text});
}

double guild_fact(Transaction& tx, const AgentId& agent, std::string_view /*argument*/) {
  const Guild* guild = guild_of(tx, agent);
  return guild && guild->members.front() == agent ? static_cast<double>(guild->members.size()) : 0;
}

void forget_seat(Transaction& tx, Forgetting& forgetting) {
  // A guild may be named after anything, even an account's id.
  forgetting.kept.emplace_back(Guild::kind);
  // The motto is its master's own words.
  if (guild_fact(tx, forgetting.account.id, {}) > 0)
    tx.edit(*guild_of(tx, forgetting.account.id)).motto.clear();
  give_up_seat(tx, forgetting.account.id);
}

void audit_guild(Transaction& tx, const Guild& guild, Findings& findings) {
  if (guild.members.empty() || guild.members.size() > most_members)
    findings.emplace_back("has too few members, or too many");
  for (const auto& member : guild.members) {
    const auto* seat = tx.find<GuildSeat>(member);
    if (!seat || seat->guild != guild.id) findings.emplace_back("has a member with no seat in it");
  }
}

}  // namespace

void add_guilds(Rulebook& rulebook) {
  rulebook.vocabulary.add_rules<GuildRules>();
  rulebook.add_audit(audit_guild);
  rulebook.add_record<GuildSeat>();
  rulebook.add_verb({.help = "Your guild and the best known, or one by name."}, show_guild);
  rulebook.add_verb({.help = "Found a guild, with its hall where you stand."}, found_guild);
  rulebook.add_verb({.help = "Invite an agent into your guild.", .completes = {"agent"}}, enlist);
  rulebook.add_verb({.help = "Join a guild that has invited you.", .aliases = {"enroll"}}, enrol);
  rulebook.add_verb({.help = "Leave your guild."}, resign);
  rulebook.add_verb(
      {.help = "As its master, put someone out of your guild.", .completes = {"agent"}}, expel);
  rulebook.add_verb({.help = "As its master, give your guild a motto.", .verbatim = true},
                    set_motto);
  rulebook.add_verb({.help = "Speak to your guild, wherever they are.", .verbatim = true}, rally);
  rulebook.add_verb({.help = "End a guild.", .permission = Permission::moderator}, disband);
  rulebook.listen(follow_renown);
  rulebook.listen(list_hall);
  rulebook.listen(introduce_guild);
  rulebook.listen(suggest_enrolling);
  rulebook.listen(forget_seat);
  rulebook.add_fact({"guild_led", "", "Members of the guild that the agent is master of."},
                    guild_fact);
}

}  // namespace labyrinth::society
