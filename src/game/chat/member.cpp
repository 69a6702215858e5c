#include "game/chat/member.hpp"

#include "base/text.hpp"
#include "cards/pasted_text.hpp"
#include "game/accounts/care.hpp"
#include "game/agents/life.hpp"
#include "game/agents/nature.hpp"
#include "game/chat/roles.hpp"

namespace labyrinth {
namespace {

enum class PingSetting { on, off };
LABYRINTH_ENUM(PingSetting, on, off)

struct SetPings {
  static constexpr std::string_view verb = "pings";
  std::optional<PingSetting> setting;
};
LABYRINTH_FIELDS(SetPings, setting)

std::string fit_for_account(std::string_view chat_name) {
  constexpr size_t room_for_a_number = 5;
  std::string name = on_one_line(printable(chat_name));
  std::erase(name, '"');
  name = shorten(trim(name), max_name_length - room_for_a_number);
  return slug(name).empty() ? "Wanderer" : name;
}

Result<const Account*> open_account_for(Transaction& tx, const ChatVisitor& visitor,
                                        std::string_view reserved_name) {
  constexpr int most_tries = 50;
  const std::string wanted = fit_for_account(visitor.name);
  const std::string community = visitor.community.empty() ? "chat" : visitor.community;
  Dice dice = tx.fixed_dice("namesake/" + visitor.identity);
  for (int tries = 1; tries <= most_tries; ++tries) {
    // Small numbers read best; a crowd of namesakes gets large ones.
    const std::string name =
        tries == 1 ? wanted : fmt::format("{} {}", wanted, tries < 10 ? tries : dice.below(10'000));
    if (!reserved_name.empty() && is_same_name(name, reserved_name)) continue;
    const auto opened = open_account(tx, name, {visitor.identity, community});
    if (!opened) continue;
    tx.put(ChatMember{(*opened)->id, visitor.identity});
    return *opened;
  }
  return fail("name_taken", "Too many here are called {}. Change your name, and try again.",
              wanted);
}

Reply set_pings(Transaction& tx, const SetPings& args) {
  const auto* member = tx.find<ChatMember>(tx.sender());
  if (!member) return refuse("no_chat", "Pings are for Discord. Play from there to turn them on.");
  if (args.setting) tx.edit(*member).pings = args.setting == PingSetting::on;
  if (!member->pings) {
    return Reply{}.say("Nobody will ping you.").offer("Turn pings on", SetPings{PingSetting::on});
  }
  return Reply{}
      .say("When something befalls you, you will be pinged, once until you next play.")
      .offer("Turn pings off", SetPings{PingSetting::off});
}

void tell_community(Transaction& tx, const AgentId& agent, std::string_view deed) {
  const auto& account = tx.get<Account>(agent);
  if (const auto* community = tx.find<Community>(account.community)) {
    tx.notify(
        {.text = fmt::format("{} {}", account.name, deed), .channel = channel_of(*community)});
  }
}

void mark_first_waking(Transaction& tx, AccountOpened& opened) {
  tell_community(tx, opened.account.id, "has woken in the Labyrinth.");
}

void mark_death(Transaction& tx, Died& died) {
  tell_community(tx, died.agent.id, "has died, and waits for a new life.");
}

void audit_member(Transaction& tx, const ChatMember& member, Findings& findings) {
  if (!tx.find<Account>(member.id)) findings.emplace_back("has no account");
  if (tx.count(ChatMember::by_identity, member.identity, 2) > 1) {
    findings.emplace_back("shares its identity with another");
  }
}

void forget_member(Transaction& tx, Forgetting& forgetting) {
  tx.erase<ChatMember>(forgetting.account.id);
}

}  // namespace

void ChatMember::list_in(Listings& listings) const {
  listings.add(by_identity, identity);
  if (roles_due) listings.add(owed_roles, {});
}

const ChatMember* member_known_as(Transaction& tx, std::string_view identity) {
  const auto found = tx.query(ChatMember::by_identity, identity, {.limit = 1});
  return found.empty() ? nullptr : found.front();
}

Result<const Account*> admit(Transaction& tx, const ChatVisitor& visitor,
                             std::string_view reserved_name) {
  if (!visitor.community.empty() && !tx.find<Community>(visitor.community)) {
    const bool is_first = tx.count(Community::everywhere, {}, 1) == 0;
    tx.put(Community{.id = visitor.community, .trusted = is_first});
  }
  const ChatMember* member = member_known_as(tx, visitor.identity);
  Result<const Account*> account =
      member ? &tx.get<Account>(member->id) : open_account_for(tx, visitor, reserved_name);
  if (!account) return account;
  if (!visitor.community.empty() && (*account)->community != visitor.community) {
    tx.edit(**account).community = visitor.community;
    tx.open<Nature>((*account)->id).planet = nature_of(tx, **account).planet;
  }
  review_roles(tx, (*account)->id);
  return account;
}

void add_members(Rulebook& rulebook) {
  rulebook.add_audit(audit_member);
  rulebook.add_verb({.help = "Choose whether Discord pings you when something befalls you."},
                    set_pings);
  rulebook.listen(mark_first_waking);
  rulebook.listen(mark_death);
  rulebook.listen(forget_member);
}

}  // namespace labyrinth
