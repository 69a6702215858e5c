#include "game/economy/notes.hpp"

#include "game/economy/trade_table.hpp"
#include "game/economy/trading.hpp"
#include "game/props/handling.hpp"
#include "game/props/inventory.hpp"
#include "game/props/words.hpp"

namespace labyrinth {
namespace {

constexpr std::string_view note_inscription = "note";
constexpr size_t max_notes_out = 10;

struct RedeemNote {
  static constexpr std::string_view verb = "redeem";
  std::string prop;
};
LABYRINTH_FIELDS(RedeemNote, prop)

bool is_note(const Prop& prop) {
  return prop.inscription && prop.inscription->kind == note_inscription;
}

std::vector<const Prop*> notes_signed_by(Transaction& tx, const AgentId& agent) {
  const std::string kind(note_inscription);
  return tx.query(Prop::by_author, agent, {max_notes_out, kind, kind + ' '});
}

Reply write_note(Transaction& tx, const Agent& agent, const WriteNote& args) {
  if (const auto fine = check_amount(args.amount); !fine) return refuse(fine.error());
  const PropCard* paper = note_paper(tx.cards());
  if (!paper)
    return refuse("no_paper", "This world has nothing to write notes on. Pay, or barter.");
  if (notes_signed_by(tx, agent.id).size() == max_notes_out) {
    return refuse("too_many",
                  "{} notes of yours are about already. Wait until one is redeemed, or redeem one "
                  "that you hold.",
                  max_notes_out);
  }
  if (const auto room = check_room_for(tx, agent.id, *paper); !room) return refuse(room.error());
  const auto note = issue_prop(tx, agent, *paper);
  if (!note) return refuse(note.error());
  tx.edit(**note).inscription = {
      .kind = std::string(note_inscription), .author = agent.id, .amount = args.amount};

  Reply reply;
  reply.say("You promise {} to whoever holds this note, in this life or any other.",
            coins_in_words(args.amount));
  if (tx.find<TradeSide>(agent.id)) reply.offer("Offer the note", OfferInTrade{(*note)->id.text});
  return reply.with(PropData{summarize(tx, **note)});
}

Reply redeem_note(Transaction& tx, const Agent& agent, const RedeemNote& args) {
  const auto note = find_carried(tx, agent, args.prop);
  if (!note) return refuse(note.error());
  if (!is_note(**note))
    return refuse("not_a_note", "Nobody has promised anything on {}. Try selling it.",
                  the(tx, **note));
  const AgentId signer = (*note)->inscription->author;
  const Coins promised = (*note)->inscription->amount;
  if (signer == agent.id) {
    return_to_pool(tx, **note);
    return Reply{}.say("You let yourself off, and tear up the note.");
  }
  const Coins paid = std::min(promised, purse_of(tx, signer).own_coins());
  if (paid == 0 || !pay_coins(tx, signer, agent.id, paid))
    return refuse("not_honoured",
                  "{} has no coins of their own just now. Keep the note, and try another day.",
                  name_of(tx, signer));

  tx.tell(signer, Reply{}.say("{} has redeemed {} on a note of yours.", name_of(tx, agent.id),
                              coins_in_words(paid)));
  Reply reply;
  reply.say("Eliza fetches {} from {}'s purse.", coins_in_words(paid), name_of(tx, signer));
  if (paid < promised) {
    tx.edit(**note).inscription->amount -= paid;
    return reply.say("That was all there was. The note is still good for {}.", promised - paid);
  }
  return_to_pool(tx, **note);
  return reply.say("The note folds itself into a very small boat, and sinks.");
}

void name_note(Transaction& tx, NamingProp& naming) {
  if (!is_note(naming.prop)) return;
  const Inscription& promise = *naming.prop.inscription;
  naming.name =
      fmt::format("note from {} ({})", name_of(tx, promise.author), coins_in_words(promise.amount));
}

void describe_note(Transaction& tx, DescribingProp& describing) {
  if (!is_note(describing.prop)) return;
  const Inscription& promise = *describing.prop.inscription;
  describing.text += purse_of(tx, promise.author).own_coins() >= promise.amount
                         ? " Its signer could pay it today."
                         : " Its signer could not pay it all today.";
}

void handle_note(Transaction& /*tx*/, Handling& handling) {
  const Prop& note = handling.prop;
  if (!is_note(note)) return;
  handling.actions.push_back(action(
      note.inscription->author == note.holder ? "Tear it up" : "Redeem", RedeemNote{note.id.text}));
}

}  // namespace

const PropCard* note_paper(const Catalogue& cards) {
  const auto& papers = cards.listed<PropCard>("tag:iou");
  return papers.empty() ? nullptr : papers.front();
}

void add_notes(Rulebook& rulebook) {
  rulebook.add_verb(
      {.help = "Write a note that promises coins to whoever holds it.", .effort = Effort::body},
      write_note);
  rulebook.add_verb({.help = "Collect on a note, from its signer's own coins.",
                     .effort = Effort::body,
                     .completes = {"carried"}},
                    redeem_note);
  rulebook.listen(name_note);
  rulebook.listen(describe_note);
  rulebook.listen(handle_note);
}

}  // namespace labyrinth
