#pragma once

#include "engine/transaction.hpp"

// A world's signed word that it has erased an account.
namespace labyrinth::care {

struct Receipt {
  std::string world;  ///< Its public key, in hexadecimal.
  AgentId account;
  Time clock{};
  std::string erased;
  std::string beyond_reach;
};
LABYRINTH_FIELDS(Receipt, world, account, clock, erased, beyond_reach)

std::string key_of_world(const Setting& setting);

/// As one word: the receipt's JSON and its Ed25519 signature, each in base64, with a dot between.
std::string sign_receipt(Transaction& tx, const AgentId& account);

/// The receipt, if the key that it names has signed it. The error's code is `bad_receipt`.
Result<Receipt> read_receipt(std::string_view text);

/// What it says, a sentence each.
std::vector<std::string> describe_receipt(const Receipt& receipt);

}  // namespace labyrinth::care
