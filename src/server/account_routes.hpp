#pragma once

#include "server/moderator_claim.hpp"
#include "server/passwords.hpp"
#include "server/route.hpp"

namespace labyrinth {

/// Signing up, signing in, link codes, passwords and the moderator's claim.
class AccountRoutes {
 public:
  AccountRoutes(net::EventLoop& loop, LiveWorld& world, RateLimits& limits, ModeratorClaim& claim)
      : world_(world), limits_(limits), claim_(claim), hasher_(loop) {}

  std::vector<Route> routes();

 private:
  void sign_up(const CallPtr& call);
  void create_account(const CallPtr& call, const std::string& password_hash);
  void sign_in(const CallPtr& call);
  void open_session(const CallPtr& call, const Caller& account);
  void redeem_code(const CallPtr& call);
  void change_password(const CallPtr& call);
  void store_password(const CallPtr& call, const std::string& password_hash);
  void claim_moderator(const CallPtr& call);

  // Each of these answers the call if it fails.
  void hash_password(const CallPtr& call, const std::function<void(const std::string&)>& then);
  void verify_password(const CallPtr& call, std::string_view field, const std::string& hash,
                       const Error& if_wrong, const std::function<void()>& then);
  bool spend_claim(const CallPtr& call);

  LiveWorld& world_;
  RateLimits& limits_;
  ModeratorClaim& claim_;
  PasswordHasher hasher_;
};

}  // namespace labyrinth
