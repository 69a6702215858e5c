#include "base/text.hpp"
#include "game/care/erasure.hpp"
#include "game/care/receipt.hpp"
#include "game/care/verbs.hpp"
#include "game/workshop/verbs.hpp"
#include "game/workshop/writing.hpp"

namespace labyrinth::care {
namespace {

struct Forget {
  static constexpr std::string_view verb = "forget";
  std::optional<std::string> confirm;
};
LABYRINTH_FIELDS(Forget, confirm)

struct CheckReceipt {
  static constexpr std::string_view verb = "receipt";
  std::optional<std::string> text;
};
LABYRINTH_FIELDS(CheckReceipt, text)

struct ReceiptData {
  std::string receipt;
};
LABYRINTH_FIELDS(ReceiptData, receipt)

struct WorldKeyData {
  std::string key;
  std::optional<bool> erased;
};
LABYRINTH_FIELDS(WorldKeyData, key, erased)

// No button confirms it: this must never be one slip of a thumb away.
Reply forget_account(Transaction& tx, const Forget& args) {
  if (fold(args.confirm.value_or("")) != "confirm") {
    Reply reply{.title = "To be forgotten"};
    reply.say(
        "This erases your account: your name, your progress and all that you have written. "
        "It cannot be undone, even from a backup.");
    reply.say("If you are sure, type: forget confirm");
    if (!workshop::writings_by(tx, tx.sender()).empty())
      reply.offer("Export your cards first", workshop::Export{});
    return reply;
  }
  begin_erasure(tx, tx.sender());
  const std::string receipt = sign_receipt(tx, tx.sender());
  Reply reply{.title = "Forgotten", .text = describe_receipt(read_receipt(receipt).value())};
  reply.say(
      "Eliza closes the book, and has already lost your page. Keep this receipt, as it is "
      "shown only once. Anyone can check it, here with \"receipt\" or anywhere with "
      "\"labyrinth receipt\".");
  return reply.say("{}", receipt).with(ReceiptData{receipt});
}

Reply check_receipt(Transaction& tx, const CheckReceipt& args) {
  WorldKeyData data{key_of_world(tx.setting())};
  if (!args.text)
    return Reply{}.say("This world signs receipts with the key {}.", data.key).with(data);
  const auto receipt = read_receipt(*args.text);
  if (!receipt) return refuse(receipt.error());
  if (receipt->world != data.key)
    return refuse("bad_receipt", "That receipt is from another world. Check it there.");
  // A world that was restored without its list of erasures learns of this one now.
  begin_erasure(tx, receipt->account);
  data.erased = is_erased(tx, receipt->account);
  Reply reply{.title = "A true receipt", .text = describe_receipt(*receipt)};
  return reply.say("The erasure is {}.", *data.erased ? "complete" : "under way").with(data);
}

}  // namespace

void add_forget(Rulebook& rulebook) {
  rulebook.add_verb({.help = "Erase your account and all that you wrote, for a signed receipt."},
                    forget_account);
  rulebook.add_verb({.help = "Check a receipt that forget gave.", .verbatim = true}, check_receipt);
}

}  // namespace labyrinth::care
