#include "game/care/sanctions.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/agents/voices.hpp"
#include "game/care/verbs.hpp"

namespace labyrinth::care {
namespace {

using namespace std::chrono_literals;

constexpr Duration for_good = 24h * 365 * 100;

struct Suspend {
  static constexpr std::string_view verb = "suspend";
  std::string agent;
  std::optional<std::string> time;
};
LABYRINTH_FIELDS(Suspend, agent, time)

struct Reinstate {
  static constexpr std::string_view verb = "reinstate";
  std::string agent;
};
LABYRINTH_FIELDS(Reinstate, agent)

struct Sanction {
  static constexpr std::string_view kind = "sanction";

  std::string id;  ///< An account's, or the mark of one that was erased.
  Time silenced_until{};
  Time suspended_until{};
};
LABYRINTH_FIELDS(Sanction, id, silenced_until, suspended_until)

std::string mark_of(Transaction& tx, const Account& account) {
  const bool is_only_a_name = account.identity.ends_with(account.id.text);
  std::string known_by = is_only_a_name ? "name:" + fold(account.name) : account.identity;
  std::erase(known_by, ' ');
  return fmt::format("mark:{:016x}", tx.fixed_dice("sanction/" + known_by).next());
}

void move_sanction(Transaction& tx, std::string_view from, std::string to) {
  const auto* sanction = tx.find<Sanction>(from);
  if (!sanction) return;
  if (std::max(sanction->silenced_until, sanction->suspended_until) > tx.now())
    tx.put(Sanction{std::move(to), sanction->silenced_until, sanction->suspended_until});
  tx.erase<Sanction>(from);
}

void resume_sanction(Transaction& tx, AccountOpened& opened) {
  move_sanction(tx, mark_of(tx, opened.account), opened.account.id.text);
}

std::string how_long(Duration left) {
  return left > for_good / 2 ? "for good" : "for " + in_words(left);
}

std::optional<Error> silence_of(Transaction& tx, const AgentId& agent) {
  const auto* sanction = tx.find<Sanction>(agent);
  if (!sanction || sanction->silenced_until <= tx.now()) return std::nullopt;
  return fail("silenced",
              "A moderator has silenced you {}. You can play, but not speak or publish. "
              "\"feedback\" reaches the moderators.",
              how_long(sanction->silenced_until - tx.now()))
      .error();
}

/// Any verb that takes free text is taken to show it to others, unless it is known not to.
bool gives_a_voice(const Verb& verb) {
  constexpr std::string_view unseen[] = {"ink",    "vet",      "amend",  "jot",
                                         "report", "feedback", "receipt"};
  constexpr std::string_view publishing[] = {"publish", "rewind"};
  return verb.verbatim ? !contains(unseen, verb.name) : contains(publishing, verb.name);
}

void enforce_sanctions(Transaction& tx, Commanding& commanding) {
  constexpr std::string_view rights[] = {"help", "feedback", "export", "forget", "receipt"};
  if (commanding.answer || commanding.verb.permission == Permission::system) return;
  const auto* sanction = tx.find<Sanction>(tx.sender());
  if (!sanction || contains(rights, commanding.verb.name)) return;
  if (sanction->suspended_until > tx.now()) {
    commanding.answer = refuse(
        "suspended", "A moderator has suspended you {}. \"feedback\" reaches the moderators.",
        how_long(sanction->suspended_until - tx.now()));
  } else if (auto veto =
                 gives_a_voice(commanding.verb) ? silence_of(tx, tx.sender()) : std::nullopt) {
    commanding.answer = refuse(std::move(*veto));
  }
}

void veto_silenced(Transaction& tx, Speaking& speaking) {
  if (!speaking.veto) speaking.veto = silence_of(tx, speaking.agent.id);
}

Reply impose(Transaction& tx, std::string_view agent, std::string_view time, Time Sanction::* until,
             std::string_view state) {
  const auto account = find_account(tx, agent);
  if (!account) return refuse(account.error());
  if ((*account)->moderator || (*account)->id == tx.sender())
    return refuse("forbidden", "{} is a moderator. \"appoint\" can end that.", (*account)->name);
  const auto length = fold(time) == "forever" ? for_good : parse_duration(time);
  if (!length || *length <= Duration(0))
    return refuse("bad_arguments", "\"{}\" is no length of time. Try 30m, 12h, 7d or forever.",
                  time);
  tx.open<Sanction>((*account)->id).*until = tx.now() + *length;
  tx.tell((*account)->id, Reply{}.say("A moderator has {} you {}.", state, how_long(*length)));
  return Reply{}
      .say("{} is {} {}.", (*account)->name, state, how_long(*length))
      .offer("Undo that", Reinstate{(*account)->id.text});
}

Reply silence_agent(Transaction& tx, const Silence& args) {
  return impose(tx, args.agent, args.time.value_or("1d"), &Sanction::silenced_until, "silenced");
}

Reply suspend_agent(Transaction& tx, const Suspend& args) {
  return impose(tx, args.agent, args.time.value_or("7d"), &Sanction::suspended_until, "suspended");
}

Reply reinstate_agent(Transaction& tx, const Reinstate& args) {
  const auto account = find_account(tx, args.agent);
  if (!account) return refuse(account.error());
  if (!tx.find<Sanction>((*account)->id))
    return refuse("no_sanction", "{} is neither silenced nor suspended.", (*account)->name);
  tx.erase<Sanction>((*account)->id);
  tx.tell((*account)->id, Reply{}.say("A moderator has reinstated you. Welcome back."));
  return Reply{}.say("{} is reinstated.", (*account)->name);
}

}  // namespace

void keep_sanction(Transaction& tx, const Account& account) {
  move_sanction(tx, account.id, mark_of(tx, account));
}

void add_sanctions(Rulebook& rulebook) {
  const auto on_agent = [](std::string help) {
    return VerbSpec{
        .help = std::move(help), .permission = Permission::moderator, .completes = {"agent"}};
  };
  rulebook.add_record<Sanction>();
  rulebook.listen(resume_sanction);
  rulebook.listen(enforce_sanctions);
  rulebook.listen(veto_silenced);
  rulebook.add_verb(
      on_agent("Stop someone speaking and publishing, for a day or as long as you say."),
      silence_agent);
  rulebook.add_verb(on_agent("Stop someone playing, for a week or as long as you say."),
                    suspend_agent);
  rulebook.add_verb(on_agent("End a silence or a suspension."), reinstate_agent);
}

}  // namespace labyrinth::care
