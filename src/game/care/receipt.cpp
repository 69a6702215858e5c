#include "game/care/receipt.hpp"

#include "base/base64.hpp"
#include "base/json.hpp"
#include "base/signing.hpp"
#include "base/text.hpp"

namespace labyrinth::care {
namespace {

Digest signing_seed(const Setting& setting) {
  return keyed_hash(setting.secret, "receipts");
}

}  // namespace

std::string key_of_world(const Setting& setting) {
  return to_hex(public_key_of(signing_seed(setting)));
}

std::string sign_receipt(Transaction& tx, const AgentId& account) {
  const std::string json = to_json(Receipt{
      key_of_world(tx.setting()), account, tx.now(),
      "its name, identity, sign-ins, progress and writing",
      "backups until they expire, IPFS, Discord, what others wrote or saved, any sanction (under "
      "a hash), and nameless marks on the land and in the bank's books"});
  return fmt::format("{}.{}", to_base64(json), to_base64(sign(signing_seed(tx.setting()), json)));
}

Result<Receipt> read_receipt(std::string_view text) {
  const auto parts = split(trim(text), '.');
  const auto json = parts.size() == 2 ? from_base64(parts[0]) : std::nullopt;
  const auto signature = json ? from_base64(parts[1]) : std::nullopt;
  const auto value = parse_json(json.value_or(""));
  Receipt receipt;
  if (!signature || !value || has_errors(from_value(receipt, *value, Author::program)))
    return fail("bad_receipt", "That is not a whole receipt. Copy all of it, and nothing else.");
  const auto key = digest_from_hex(receipt.world);
  if (!key || !is_signed_by(*key, *json, *signature))
    return fail("bad_receipt", "That receipt has been altered: its signature does not hold.");
  return receipt;
}

std::vector<std::string> describe_receipt(const Receipt& receipt) {
  return {printable(
              fmt::format("Erased, of the account {}: {}.", receipt.account.text, receipt.erased)),
          printable(fmt::format("Beyond reach: {}.", receipt.beyond_reach))};
}

}  // namespace labyrinth::care
