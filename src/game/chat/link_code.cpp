#include "game/chat/link_code.hpp"

#include "base/text.hpp"

namespace labyrinth {
namespace {

constexpr Duration link_code_life = std::chrono::minutes(10);

struct AskForLink {
  static constexpr std::string_view verb = "link";
};
LABYRINTH_NO_FIELDS(AskForLink)

struct LinkData {
  std::string link_code;
};
LABYRINTH_FIELDS(LinkData, link_code)

/// An account has one at a time.
struct LinkCode {
  static constexpr std::string_view kind = "link_code";
  static constexpr Index<LinkCode> by_hash{"link_code.hash"};

  AgentId id;
  std::string hash;
  Time expires{};

  void list_in(Listings& listings) const { listings.add(by_hash, hash); }
};
LABYRINTH_FIELDS(LinkCode, id, hash, expires)

std::string hash_of_code(std::string_view code) {
  std::string letters = slug(code);
  std::erase(letters, '-');
  return to_hex(hash_of(letters));
}

/// Twelve of 30 signs that are not mistaken for one another: 58 bits.
std::string draw_code(Dice& dice) {
  constexpr std::string_view signs = "ABCDEFGHJKMNPQRSTVWXYZ23456789";
  std::string code = "XXXX-XXXX-XXXX";
  for (char& sign : code) {
    if (sign != '-') sign = signs[static_cast<size_t>(dice.below(std::ssize(signs)))];
  }
  return code;
}

Reply give_link_code(Transaction& tx, const AskForLink& /*args*/) {
  // Dice of their own, as the ids that other players see come from the agent's.
  const std::string code = draw_code(tx.dice("link/" + tx.sender().text));
  tx.put(LinkCode{tx.sender(), hash_of_code(code), tx.now() + link_code_life});
  return Reply{.title = code}
      .say(
          "Give this code to the game's page or its terminal, under “I have a code”, and you will "
          "be {} there too.",
          name_of(tx, tx.sender()))
      .say("It works once, within {}. Whoever holds it can be you, so show it to nobody.",
           in_words(link_code_life))
      .with(LinkData{code});
}

}  // namespace

Result<const Account*> redeem_link_code(Transaction& tx, std::string_view code) {
  constexpr size_t longest_code = 100;
  const auto found =
      tx.query(LinkCode::by_hash, hash_of_code(code.substr(0, longest_code)), {.limit = 1});
  const Account* account = found.empty() ? nullptr : tx.find<Account>(found.front()->id);
  if (!account || tx.now() >= found.front()->expires) {
    return fail("bad_code", "That code is wrong, used or too old. Ask for another with \"link\".");
  }
  tx.erase<LinkCode>(account->id);
  return account;
}

void add_link_codes(Rulebook& rulebook) {
  rulebook.add_record<LinkCode>();
  rulebook.add_verb({.help = "Get a one-time code, to play this account in a browser or terminal."},
                    give_link_code);
}

}  // namespace labyrinth
