#include "server/account_routes.hpp"

#include "base/json.hpp"
#include "game/accounts/accounts.hpp"
#include "game/chat/link_code.hpp"
#include "server/log.hpp"
#include "server/responses.hpp"

namespace labyrinth {
namespace {

std::string fresh_token() {
  return to_hex(random_digest());
}

net::Response session_response(int status, const std::string& token, const std::string& name) {
  return json_response(status, to_json(Value(Value::Object{{"token", token}, {"name", name}})));
}

Error wrong_name_or_password() {
  return {"unauthorized", "That name and password do not match."};
}

Error wrong_current_password() {
  return {"wrong_password", "That is not your current password."};
}

std::string tries_key(const Call& call, const AgentId& account) {
  return call.address + " " + account.text;
}

}  // namespace

std::vector<Route> AccountRoutes::routes() {
  constexpr std::string_view claim_help = "The code in the link that the server prints.";
  return {
      {.method = "POST",
       .path = "/api/v1/accounts",
       .operation = "signUp",
       .summary = "Open an account",
       .fields = {{"name", true, "What other players see."},
                  {"password", false, "Without one the account is a guest's."},
                  {"claim", false, claim_help}},
       .status = 201,
       .answer_schema = "Session",
       .handler = std::bind_front(&AccountRoutes::sign_up, this)},
      {.method = "POST",
       .path = "/api/v1/sessions",
       .operation = "signIn",
       .summary = "Get a new token",
       .fields = {{"name", true, "In any case."}, {"password", true, "The account's password."}},
       .answer_schema = "Session",
       .handler = std::bind_front(&AccountRoutes::sign_in, this)},
      {.method = "POST",
       .path = "/api/v1/links",
       .operation = "redeemLinkCode",
       .summary = "Get a token for an account that is played elsewhere, such as on Discord",
       .fields = {{"code", true, "What the verb `link` gave. It works once."}},
       .answer_schema = "Session",
       .handler = std::bind_front(&AccountRoutes::redeem_code, this)},
      {.method = "POST",
       .path = "/api/v1/password",
       .operation = "setPassword",
       .summary = "Set a password, and end the account's other sessions",
       .needs_token = true,
       .fields = {{"password", true, "The new password."},
                  {"current", false, "Needed once a password is set."}},
       .handler = std::bind_front(&AccountRoutes::change_password, this)},
      {.method = "POST",
       .path = "/api/v1/claims",
       .operation = "claimModerator",
       .summary = "Become a moderator",
       .needs_token = true,
       .fields = {{"claim", true, claim_help}},
       .handler = std::bind_front(&AccountRoutes::claim_moderator, this)},
  };
}

void AccountRoutes::sign_up(const CallPtr& call) {
  if (!call->within(limits_.sign_ups, call->address)) return;
  if (!call->has("password")) return create_account(call, "");
  hash_password(call, std::bind_front(&AccountRoutes::create_account, this, call));
}

void AccountRoutes::create_account(const CallPtr& call, const std::string& password_hash) {
  const bool claimed = call->has("claim");
  if (claimed && !spend_claim(call)) return;
  const std::string token = fresh_token();
  world_.ask<std::string>(
      [=, this](Transaction& tx) -> Result<std::string> {
        const auto opened = open_account(tx, call->text("name"));
        if (!opened) return std::unexpected(opened.error());
        Account& account = **opened;
        const std::string& reserved = claim_.reserved_name();
        if (!claimed && !reserved.empty() && account_named(tx, reserved) == &account) {
          return fail("name_taken", "That name is kept for the host. Choose another.");
        }
        account.password_hash = password_hash;
        account.moderator = claimed;
        start_session(tx, account.id, token);
        return account.name;
      },
      [=, this](const Result<std::string>& name) {
        if (!name) {
          if (claimed) claim_.restore();
          return call->refuse(name.error());
        }
        // No name is logged, as erasing an account cannot reach a log.
        log_event(Gravity::info, "joined",
                  claimed ? "Someone joined as a moderator" : "Someone joined",
                  {{"moderator", claimed}});
        call->respond(session_response(201, token, *name));
      });
}

void AccountRoutes::sign_in(const CallPtr& call) {
  // Counted as failed until it succeeds, so that a crowd of guesses cannot all slip in at once.
  if (!call->within(limits_.failed_logins, call->address)) return;
  world_.ask<Caller>(
      [call](Transaction& tx) -> Result<Caller> {
        const Account* account = account_named(tx, call->text("name"));
        if (!account || account->password_hash.empty()) {
          return std::unexpected(wrong_name_or_password());
        }
        return Caller{account->id, account->name, account->password_hash};
      },
      [this, call](const Result<Caller>& account) {
        if (!account) return call->refuse(account.error());
        if (!call->within(limits_.password_tries, tries_key(*call, account->id))) return;
        verify_password(call, "password", account->password_hash, wrong_name_or_password(),
                        std::bind_front(&AccountRoutes::open_session, this, call, *account));
      });
}

void AccountRoutes::open_session(const CallPtr& call, const Caller& account) {
  limits_.failed_logins.give_back(call->address);
  const std::string token = fresh_token();
  world_.run(
      [=](Transaction& tx) -> Reply {
        // The password may have been changed while it was being verified.
        if (tx.get<Account>(account.id).password_hash != account.password_hash) {
          return refuse(wrong_name_or_password());
        }
        start_session(tx, account.id, token);
        return {};
      },
      [=](const Reply& reply) {
        if (!reply.ok) return call->refuse(*reply.error);
        call->respond(session_response(200, token, account.name));
      });
}

void AccountRoutes::redeem_code(const CallPtr& call) {
  if (!call->within(limits_.failed_logins, call->address)) return;
  const std::string token = fresh_token();
  world_.ask<std::string>(
      [=](Transaction& tx) -> Result<std::string> {
        const auto account = redeem_link_code(tx, call->text("code"));
        if (!account) return std::unexpected(account.error());
        start_session(tx, (*account)->id, token);
        return (*account)->name;
      },
      [=, this](const Result<std::string>& name) {
        if (!name) return call->refuse(name.error());
        limits_.failed_logins.give_back(call->address);
        call->respond(session_response(200, token, *name));
      });
}

void AccountRoutes::change_password(const CallPtr& call) {
  if (!call->within(limits_.password_tries, tries_key(*call, call->caller.id))) return;
  const auto replace = [this, call] {
    hash_password(call, std::bind_front(&AccountRoutes::store_password, this, call));
  };
  if (call->caller.password_hash.empty()) return replace();
  if (!call->has("current")) {
    return call->refuse({"wrong_password", "Give your current password to change it."});
  }
  verify_password(call, "current", call->caller.password_hash, wrong_current_password(), replace);
}

void AccountRoutes::store_password(const CallPtr& call, const std::string& password_hash) {
  world_.run(
      [=](Transaction& tx) -> Reply {
        Account& account = tx.edit(tx.get<Account>(call->caller.id));
        if (account.password_hash != call->caller.password_hash) {
          return refuse(wrong_current_password());
        }
        account.password_hash = password_hash;
        end_other_sessions(tx, account.id, call->token);
        return {};
      },
      [call](const Reply& reply) {
        if (!reply.ok) return call->refuse(*reply.error);
        call->respond(json_response(200, "{}"));
      });
}

void AccountRoutes::claim_moderator(const CallPtr& call) {
  if (!spend_claim(call)) return;
  world_.run(
      [call](Transaction& tx) {
        tx.edit(tx.get<Account>(call->caller.id)).moderator = true;
        return Reply{};
      },
      [this, call](const Reply& reply) {
        if (!reply.ok) {
          claim_.restore();
          return call->refuse(*reply.error);
        }
        log_event(Gravity::info, "claimed",
                  fmt::format("The account {} became a moderator", call->caller.id.text),
                  {{"account", call->caller.id.text}});
        call->respond(json_response(200, "{}"));
      });
}

void AccountRoutes::hash_password(const CallPtr& call,
                                  const std::function<void(const std::string&)>& then) {
  std::string password = call->text("password");
  if (const auto fit = check_new_password(password); !fit) return call->refuse(fit.error());
  hasher_.hash(std::move(password), [call, then](const Result<std::string>& hash) {
    if (!hash) return call->refuse(hash.error());
    then(*hash);
  });
}

void AccountRoutes::verify_password(const CallPtr& call, std::string_view field,
                                    const std::string& hash, const Error& if_wrong,
                                    const std::function<void()>& then) {
  hasher_.verify(call->text(field), hash, [=](const Result<bool>& matches) {
    if (!matches) return call->refuse(matches.error());
    if (!*matches) return call->refuse(if_wrong);
    then();
  });
}

bool AccountRoutes::spend_claim(const CallPtr& call) {
  const auto spent = claim_.spend(call->text("claim"));
  if (!spent) call->refuse(spent.error());
  return spent.has_value();
}

}  // namespace labyrinth
