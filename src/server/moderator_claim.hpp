#pragma once

#include <string>

#include "base/result.hpp"

namespace labyrinth {

class Engine;

/// The one-time code by which the host becomes a moderator. It is never stored.
class ModeratorClaim {
 public:
  /// `reserved_name`, if any, can be taken only with the code.
  explicit ModeratorClaim(std::string reserved_name);

  const std::string& reserved_name() const { return reserved_name_; }

  /// Such as `/#claim=CODE&name=NAME`.
  std::string link() const;

  /// Uses the code up. The error's code is `bad_claim`.
  Result<> spend(std::string_view code);

  /// Undoes `spend`, when what it was spent on has failed.
  void restore() { spent_ = false; }

 private:
  std::string code_;
  std::string reserved_name_;
  bool spent_ = false;
};

/// Makes the account of this name a moderator's; false if there is none. Fails if no account could
/// have the name. It commits on this thread.
Result<bool> appoint_moderator(Engine& engine, const std::string& name);

}  // namespace labyrinth
