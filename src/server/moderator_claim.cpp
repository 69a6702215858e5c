#include "server/moderator_claim.hpp"

#include <cctype>

#include "base/crypto.hpp"
#include "engine/engine.hpp"
#include "game/accounts/accounts.hpp"

namespace labyrinth {
namespace {

constexpr size_t claim_code_bytes = 16;

std::string percent_encode(std::string_view text) {
  std::string encoded;
  for (const char each : text) {
    const auto byte = static_cast<unsigned char>(each);
    const bool plain = byte < 0x80 && std::isalnum(byte);
    encoded += plain ? std::string(1, each) : fmt::format("%{:02X}", byte);
  }
  return encoded;
}

}  // namespace

ModeratorClaim::ModeratorClaim(std::string reserved_name)
    : code_(to_hex(random_digest(), claim_code_bytes)), reserved_name_(std::move(reserved_name)) {}

std::string ModeratorClaim::link() const {
  const std::string name = reserved_name_.empty() ? "" : "&name=" + percent_encode(reserved_name_);
  return "/#claim=" + code_ + name;
}

Result<> ModeratorClaim::spend(std::string_view code) {
  // Comparing hashes takes a time that says nothing of the code.
  if (spent_ || hash_of(code) != hash_of(code_)) {
    return fail("bad_claim",
                "That moderator's link is wrong or has been used. The server prints a new one each "
                "time it starts.");
  }
  spent_ = true;
  return {};
}

Result<bool> appoint_moderator(Engine& engine, const std::string& name) {
  constexpr std::string_view name_is_free = "name_is_free";
  const Reply reply = engine.run_now([&](Transaction& tx) -> Reply {
    if (const Account* account = account_named(tx, name)) {
      tx.edit(*account).moderator = true;
      return {};
    }
    // Only a trial of the name: either refusal undoes it.
    const auto opened = open_account(tx, name);
    return refuse(opened ? Error{std::string(name_is_free), ""} : opened.error());
  });
  if (reply.ok || reply.error->code == name_is_free) return reply.ok;
  return std::unexpected(*reply.error);
}

}  // namespace labyrinth
