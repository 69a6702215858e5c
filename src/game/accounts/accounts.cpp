#include "game/accounts/accounts.hpp"

#include "base/text.hpp"
#include "game/accounts/bots.hpp"
#include "game/accounts/care.hpp"
#include "game/accounts/help.hpp"
#include "game/accounts/session.hpp"

namespace labyrinth {
namespace {

/// The form in which names must differ: case, width and spacing do not count.
std::string name_key(std::string_view name) {
  std::string key = fold(trim(name));
  std::erase(key, ' ');
  return key;
}

Result<> check_name(std::string_view name) {
  if (!is_utf8(name)) return fail("bad_name", "That name is not valid UTF-8.");
  if (slug(name).empty()) return fail("bad_name", "A name needs a letter or a digit.");
  if (code_points(name).size() > max_name_length) {
    return fail("bad_name", "A name is at most {} characters.", max_name_length);
  }
  if (printable(name) != name || name.find_first_of("\"\t\n") != std::string_view::npos) {
    return fail("bad_name", "A name cannot hold double quotes or control characters.");
  }
  if (is_same_name(name, forgotten_name))
    return fail("name_taken", "That name is kept for the forgotten.");
  if (name_key(name) == "eliza") return fail("name_taken", "Eliza is using that name.");
  return {};
}

void check_permission(Transaction& tx, Commanding& commanding) {
  if (commanding.verb.permission == Permission::player) return;
  if (permission_of_sender(tx) < commanding.verb.permission) {
    commanding.answer = refuse("forbidden", "Only a moderator can {}.", commanding.verb.name);
  }
}

void audit_account(Transaction& tx, const Account& account, Findings& findings) {
  if (tx.count(Account::by_name, name_key(account.name), 2) > 1) {
    findings.emplace_back("shares its name with another");
  }
}

}  // namespace

void Account::list_in(Listings& listings) const {
  if (!forgotten) listings.add(by_name, name_key(name));
}

Result<Account*> open_account(Transaction& tx, std::string_view name, const Provenance& from) {
  name = trim(name);
  if (auto fine = check_name(name); !fine) return std::unexpected(fine.error());
  if (name_key(name).contains(bot_mark) != from.identity.starts_with(bot_identity_prefix))
    return fail("bad_name", "Only a bot's name has {} in it. Choose another.", bot_mark);
  if (account_named(tx, name)) {
    return fail("name_taken", "Someone here is already called {}. Choose another name, or sign in.",
                name);
  }
  // Dice of the name's own, so that whoever takes it after another is somebody else.
  const AgentId id(
      tx.fresh_id(fmt::format("name/{:016x}", tx.fixed_dice("name/" + name_key(name)).next())));
  Account& account =
      tx.put(Account{.id = id,
                     .name = std::string(name),
                     .identity = from.identity.empty() ? "web:" + id.text : from.identity,
                     .community = from.community,
                     .created = tx.now()});
  tx.emit(AccountOpened{account});
  return &account;
}

bool is_same_name(std::string_view one, std::string_view other) {
  return name_key(one) == name_key(other);
}

const Account* account_named(Transaction& tx, std::string_view name) {
  const auto found = tx.query(Account::by_name, name_key(name), {.limit = 1});
  return found.empty() ? nullptr : found.front();
}

Result<const Account*> find_account(Transaction& tx, std::string_view name_or_id) {
  // Ids first: a button must not be diverted by a player who takes another's id for a name.
  if (const auto* account = tx.find<Account>(name_or_id); account && !account->forgotten)
    return account;
  if (const auto* account = account_named(tx, name_or_id)) return account;

  std::vector<std::string> names;
  for (const auto& near : tx.emit(ListingCompany{tx.sender()}).agents) {
    names.push_back(name_of(tx, near));
  }
  return fail("unknown_agent", "Nobody is called \"{}\".{}", name_or_id,
              did_you_mean(name_or_id, names));
}

const std::string& name_of(Transaction& tx, const AgentId& agent) {
  static const std::string forgotten(forgotten_name);
  const auto* account = tx.find<Account>(agent);
  return account ? account->name : forgotten;
}

Permission permission_of_sender(Transaction& tx) {
  const auto* account = tx.find<Account>(tx.sender());
  const bool moderator = account && account->moderator;
  return std::max(tx.command().vouched, moderator ? Permission::moderator : Permission::player);
}

void add_accounts(Rulebook& rulebook) {
  rulebook.add_audit(audit_account);
  rulebook.add_record<Session>();
  rulebook.vocabulary.add_rules<BotRules>();
  rulebook.listen(check_permission);
  add_help(rulebook);
  add_boundaries(rulebook);
}

}  // namespace labyrinth
